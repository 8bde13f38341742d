/** Reading one of the site's JSON files, on a page, in a worker or in Node. */

/**
 * Node cannot fetch a file, so it imports it. A browser must fetch, since WebKit cannot import JSON
 * in a worker, nor Firefox before 138 anywhere.
 * @param {URL} url
 * @returns {Promise<any>}
 */
export async function readJson(url) {
  if (url.protocol === "file:") return (await import(url.href, { with: { type: "json" } })).default;
  const reply = await fetch(url);
  if (!reply.ok) throw new TypeError(`${url.pathname} could not be read.`);
  return reply.json();
}
