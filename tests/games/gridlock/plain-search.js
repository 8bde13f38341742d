// A search that shares nothing with the engine: a position is the lot's text.

function* nudges(lot, letter, step) {
  for (let now = lot; ; ) {
    const [first, last] = [now.indexOf(letter), now.lastIndexOf(letter)];
    const [tail, ahead] = step > 0 ? [first, last + step] : [last, first + step];
    const wraps = Math.abs(step) === 1 && Math.floor(ahead / 6) !== Math.floor(first / 6);
    if (wraps || now[ahead] !== ".") return;
    now = `${now.slice(0, tail)}.${now.slice(tail + 1)}`;
    now = `${now.slice(0, ahead)}${letter}${now.slice(ahead + 1)}`;
    yield now;
  }
}

const lettersOf = (lot) => [...new Set(lot.replaceAll(".", ""))];

export function fewestMoves(lot) {
  const cars = lettersOf(lot).map((letter) => [letter, lot.includes(letter + letter) ? 1 : 6]);
  const moves = new Map([[lot, 0]]);
  for (const [now, count] of moves) {
    if (now[17] === "A") return count;
    for (const [letter, step] of cars) {
      for (const next of [...nudges(now, letter, step), ...nudges(now, letter, -step)]) {
        if (!moves.has(next)) moves.set(next, count + 1);
      }
    }
  }
  return null;
}

export function judge(lot) {
  const par = fewestMoves(lot);
  const isSpare = (letter) => letter !== "A" && fewestMoves(lot.replaceAll(letter, ".")) === par;
  return { par, spare: lettersOf(lot).filter(isSpare) };
}
