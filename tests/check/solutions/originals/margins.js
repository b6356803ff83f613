// Right. Counts A's sum less B's in one array, around an offset.
function wins(dice, taken) {
  let ways = new Float64Array(1001);
  let low = 500;
  let high = 500;
  ways[500] = 1;
  for (let die = 0; die < dice.length; die++) {
    const next = new Float64Array(1001);
    const sign = taken[die] ? 1 : -1;
    for (let margin = low; margin <= high; margin++) {
      if (ways[margin] > 0) {
        for (const face of dice[die]) next[margin + sign * face] += ways[margin];
      }
    }
    if (sign > 0) high += Math.max(...dice[die]);
    else low -= Math.max(...dice[die]);
    ways = next;
  }
  let total = 0;
  for (let margin = 501; margin <= 1000; margin++) total += ways[margin];
  return total;
}

function solution(dice) {
  const scored = [];
  const taken = dice.map(() => false);
  function choose(die, left) {
    if (left === 0) {
      scored.push({ count: wins(dice, taken), taken: [...taken] });
      return;
    }
    if (die >= dice.length) return;
    taken[die] = true;
    choose(die + 1, left - 1);
    taken[die] = false;
    choose(die + 1, left);
  }
  choose(0, dice.length / 2);
  scored.sort((x, y) => y.count - x.count);
  const best = [];
  for (let number = 1; number <= dice.length; number++) {
    if (scored[0].taken[number - 1]) best.push(number);
  }
  return best;
}
