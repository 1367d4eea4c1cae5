/**
 * What the names of all this app's caches start with. Every project of one GitHub user shares an
 * origin, and so a list of caches.
 * @param {URL} site the site's root
 */
export const cachePrefix = (site) => `pocket-director ${site.pathname} `;

/**
 * The cache that holds this build.
 * @param {URL} site
 */
export const cacheName = (site) => cachePrefix(site) + __BUILD__;
