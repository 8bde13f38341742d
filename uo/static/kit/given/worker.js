/** Answers the questions of a `Thinker`. */

self.addEventListener("message", async ({ data: { slug, task, puzzle, state, answer } }) => {
  const file = task === "solve" ? "engine" : "game";
  const code = await import(`../../games/${slug}/${file}.js`).catch(() => null);
  let found = null;
  try {
    found = task === "solve" ? code?.solve(puzzle) : code?.default.deduction(puzzle, state, answer);
  } catch (error) {
    // With no one answer to check it by, a board can be a contradiction, which no hint expects.
    console.error(error);
  }
  self.postMessage({ isLoaded: Boolean(code), found });
});
