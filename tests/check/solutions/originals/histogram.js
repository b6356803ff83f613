// Right. Chooses by bit mask, and counts sums in arrays that are just long enough.
function histogram(dice, mask) {
  let ways = new Int32Array(501);
  ways[0] = 1;
  for (let die = 0; die < dice.length; die++) {
    if (((mask >> die) & 1) === 0) continue;
    const next = new Int32Array(501);
    for (let sum = 0; sum <= 400; sum++) {
      if (ways[sum] === 0) continue;
      for (let side = 0; side < 6; side++) next[sum + dice[die][side]] += ways[sum];
    }
    ways = next;
  }
  return ways;
}

function solution(dice) {
  const n = dice.length;
  let most = -1;
  let best = [];
  for (let mask = 1; mask < 1 << n; mask++) {
    const hand = [];
    for (let die = 0; die < n; die++) {
      if (mask & (1 << die)) hand.push(die + 1);
    }
    if (hand.length * 2 !== n) continue;
    const a = histogram(dice, mask);
    const b = histogram(dice, ~mask);
    for (let sum = 1; sum <= 500; sum++) b[sum] += b[sum - 1];
    let wins = 0;
    for (let sum = 1; sum <= 500; sum++) wins += a[sum] * b[sum - 1];
    if (wins > most) {
      most = wins;
      best = hand;
    }
  }
  return best;
}
