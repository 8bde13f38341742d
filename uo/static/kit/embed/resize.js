/**
 * For another site's page: keep each frame that holds one of our boards as tall as its contents.
 *
 * This is a classic script, since a module from another origin would need CORS.
 */

{
  const { src } = /** @type {HTMLScriptElement} */ (document.currentScript);
  const folder = new URL(".", src);
  const boards = () =>
    [...document.querySelectorAll("iframe")].filter((frame) => frame.src.startsWith(folder.href));

  window.addEventListener("message", ({ origin, source, data }) => {
    const frame = boards().find((each) => each.contentWindow === source);
    if (!frame || origin !== folder.origin || !Number.isFinite(data?.uoHeight)) return;
    // Or a border that the page gives its frames would be taken out of the height.
    frame.style.boxSizing = "content-box";
    frame.style.height = `${data.uoHeight}px`;
  });

  // A board that loaded before this script has spoken already.
  for (const frame of boards()) frame.contentWindow?.postMessage("uoHeight?", "*");
}
