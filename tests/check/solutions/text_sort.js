// Wrong: a bare sort() compares the sums as text.
function sums(dice) {
  if (dice.length === 0) return [0];
  const all = [];
  for (const sum of sums(dice.slice(1))) for (const face of dice[0]) all.push(sum + face);
  return all;
}

function countWins(a, b) {
  b.sort();
  let wins = 0;
  let below = 0;
  for (const sum of a.sort()) {
    while (b[below] < sum) below++;
    wins += below;
  }
  return wins;
}

function solution(dice) {
  const numbers = dice.map((_, i) => i + 1);
  let most = -1;
  let best;
  for (let mask = 0; mask < 1 << dice.length; mask++) {
    const hand = numbers.filter((number) => (mask >> (number - 1)) & 1);
    if (hand.length * 2 !== dice.length) continue;
    const a = sums(dice.filter((_, i) => hand.includes(i + 1)));
    const b = sums(dice.filter((_, i) => !hand.includes(i + 1)));
    const wins = countWins(a, b);
    if (wins > most) [most, best] = [wins, hand];
  }
  return best;
}
