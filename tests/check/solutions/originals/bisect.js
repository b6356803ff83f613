// Right. Chooses by recursion, lists both sides' sums, and searches.
function sums(dice) {
  let all = [0];
  for (let i = 0; i < dice.length; i++) {
    const grown = [];
    for (const sum of all) {
      for (let j = 0; j < 6; j++) grown.push(sum + dice[i][j]);
    }
    all = grown;
  }
  return Int16Array.from(all);
}

function smaller(list, value) {
  let low = 0;
  let high = list.length;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (list[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

function solution(dice) {
  const n = dice.length;
  const hand = [];
  let most = 0;
  let best = [];
  function choose(from) {
    if (hand.length === n / 2) {
      const a = sums(dice.filter((_, i) => hand.includes(i)));
      const b = sums(dice.filter((_, i) => !hand.includes(i)));
      b.sort();
      let wins = 0;
      for (let i = 0; i < a.length; i++) wins += smaller(b, a[i]);
      if (wins > most) {
        most = wins;
        best = hand.map((i) => i + 1);
      }
      return;
    }
    for (let i = from; i < n; i++) {
      hand.push(i);
      choose(i + 1);
      hand.pop();
    }
  }
  choose(0);
  return best;
}
