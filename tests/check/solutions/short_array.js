// Wrong: a typed array of 500 silently drops the sum 500.
function histogram(dice) {
  let ways = new Int32Array(500);
  ways[0] = 1;
  for (const die of dice) {
    const before = ways;
    ways = new Int32Array(500);
    for (let sum = 0; sum < 500; sum++)
      if (before[sum]) for (const face of die) ways[sum + face] += before[sum];
  }
  return ways;
}

function countWins(ours, theirs) {
  let wins = 0;
  for (let sum = 0, below = 0; sum < 500; below += theirs[sum++]) wins += ours[sum] * below;
  return wins;
}

function solution(dice) {
  const numbers = dice.map((_, i) => i + 1);
  let most = -1;
  let best;
  for (let mask = 0; mask < 1 << dice.length; mask++) {
    const hand = numbers.filter((number) => (mask >> (number - 1)) & 1);
    if (hand.length * 2 !== dice.length) continue;
    const a = histogram(dice.filter((_, i) => hand.includes(i + 1)));
    const b = histogram(dice.filter((_, i) => !hand.includes(i + 1)));
    const wins = countWins(a, b);
    if (wins > most) [most, best] = [wins, hand];
  }
  return best;
}
