// Right. Goes through half of the splits, and scores both sides with two pointers.
function tally(dice, hand) {
  let ways = new Map([[0, 1]]);
  for (const number of hand) {
    const next = new Map();
    for (const [sum, count] of ways) {
      for (const face of dice[number - 1]) next.set(sum + face, (next.get(sum + face) ?? 0) + count);
    }
    ways = next;
  }
  const rows = [...ways];
  rows.sort((x, y) => x[0] - y[0]);
  return rows;
}

function chance(a, b, n) {
  let wins = 0;
  let below = 0;
  let j = 0;
  for (let i = 0; i < a.length; i++) {
    while (j < b.length && b[j][0] < a[i][0]) {
      below += b[j][1];
      j++;
    }
    wins += a[i][1] * below;
  }
  return wins / 6 ** n;
}

function solution(dice) {
  const n = dice.length;
  let highest = 0;
  let best = null;
  function offer(hand, rate) {
    if (rate > highest) {
      highest = rate;
      best = hand;
    }
  }
  function split(number, left, right) {
    if (left.length > n / 2 || right.length > n / 2) return;
    if (number > n) {
      const a = tally(dice, left);
      const b = tally(dice, right);
      offer(left, chance(a, b, n));
      offer(right, chance(b, a, n));
      return;
    }
    split(number + 1, [...left, number], right);
    split(number + 1, left, [...right, number]);
  }
  split(2, [1], []);
  return best;
}
