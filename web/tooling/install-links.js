const LINKS = [
  { rel: "manifest", href: "./manifest.webmanifest" },
  { rel: "icon", href: "./icons/icon.svg", type: "image/svg+xml" },
  { rel: "apple-touch-icon", href: "./icons/apple-touch-icon.png" },
];

/**
 * Links the page to the manifest and icons in public/, which make it installable.
 * @returns {import("vite").Plugin}
 */
export function installLinks() {
  return {
    name: "install-links",
    transformIndexHtml: () => LINKS.map((attrs) => ({ tag: "link", attrs, injectTo: "head" })),
  };
}
