// Legal cases that owe nothing to the library: seeded, biased to corners, and solved here.

/** Of each size: how many are kept, and of how many tries the closest contests are kept too. */
const sizes = [
  { dice: 2, kept: 2000, tries: 0 },
  { dice: 4, kept: 1000, tries: 0 },
  { dice: 6, kept: 100, tries: 1000 },
  { dice: 8, kept: 10, tries: 300 },
  { dice: 10, kept: 4, tries: 100 },
];
const closestKept = 3;

let state = 1;

function between(low, high) {
  state = (state * 48271) % 2147483647;
  return low + (state % (high - low + 1));
}

function oneOf(...choices) {
  return choices[between(0, choices.length - 1)];
}

/** Each makes the rule for one pool's faces. */
const styles = [
  () => () => between(1, 100),
  (top = between(2, 9)) =>
    () =>
      between(1, top),
  (bottom = between(92, 99)) =>
    () =>
      between(bottom, 100),
  () => () => oneOf(1, 1, 2, 99, 100, 100),
  () => () => (between(0, 4) ? 1 : between(2, 100)),
  () => () => (between(0, 4) ? 1 : between(2, 4)),
  () => () => (between(0, 4) ? 100 : between(1, 99)),
  () => () => (between(0, 4) ? 100 : between(97, 99)),
];

function sumsOf(dice) {
  return dice.reduce(
    (ways, die) => {
      const next = Array(ways.length + 100).fill(0);
      ways.forEach((count, sum) => count && die.forEach((face) => (next[sum + face] += count)));
      return next;
    },
    [1],
  );
}

/** The best pick, and how many more wins it has than the next. */
function solved(dice) {
  const picks = [];
  for (let mask = 0; mask < 1 << dice.length; mask++) {
    const pick = dice.map((_, die) => die + 1).filter((number) => (mask >> (number - 1)) & 1);
    if (2 * pick.length !== dice.length) continue;
    const [own, rival] = [1, 0].map((side) =>
      sumsOf(dice.filter((_, die) => ((mask >> die) & 1) === side)),
    );
    let [wins, below] = [0, 0];
    for (let sum = 0; sum < own.length; below += rival[sum++]) wins += own[sum] * below;
    picks.push({ pick, wins });
  }
  const [first, second] = picks.sort((a, b) => b.wins - a.wins);
  return { dice, expected: first.pick, lead: first.wins - second.wins };
}

function legalCase(count) {
  for (;;) {
    const face = oneOf(...styles)();
    const dice = Array.from({ length: count }, () => Array.from({ length: 6 }, face));
    if (new Set(dice.map((die) => String([...die].sort()))).size < count) continue;
    const drawn = solved(dice);
    if (drawn.lead > 0) return drawn;
  }
}

export function otherCases() {
  return sizes.flatMap(({ dice, kept, tries }) => {
    const draw = (length) => Array.from({ length }, () => legalCase(dice));
    const closest = draw(tries).sort((a, b) => a.lead - b.lead);
    return [...draw(kept), ...closest.slice(0, closestKept)];
  });
}
