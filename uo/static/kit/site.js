/** What the server wrote on the page about the site and the visitor. */

const { root = "/", siteUrl, user } = document.documentElement.dataset;

/** The signed-in player's id, or null for a guest. */
export const userId = user ? Number(user) : null;

/**
 * An address on this site, wherever it is mounted.
 * @param {string} path With no slash in front.
 * @param {Record<string, string | number | null | undefined>} [query] Empty values are left out.
 */
export function address(path, query = {}) {
  const url = new URL(root + path, location.href);
  for (const [name, value] of Object.entries(query)) {
    if (value) url.searchParams.set(name, String(value));
  }
  return url.href;
}

/**
 * The same address as other people reach it, for sharing.
 * @param {string} local
 */
export function publicAddress(local) {
  return siteUrl ? local.replace(address(""), () => siteUrl) : local;
}
