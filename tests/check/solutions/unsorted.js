// Wrong: the numbers come out descending.
function sums(dice) {
  if (dice.length === 0) return [0];
  const all = [];
  for (const sum of sums(dice.slice(1))) for (const face of dice[0]) all.push(sum + face);
  return all;
}

function countWins(a, b) {
  return a.reduce((wins, x) => wins + b.filter((y) => y < x).length, 0);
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
  return best.reverse();
}
