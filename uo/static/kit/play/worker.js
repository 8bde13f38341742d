/** Runs a generator off the page's thread. */

self.addEventListener("message", async ({ data: { slug, name } }) => {
  try {
    const { generate } = await import(`../../games/${slug}/engine.js`);
    self.postMessage({ made: await generate(name) });
  } catch (error) {
    self.postMessage({ error: error instanceof RangeError ? error.message : null });
  }
});
