// Constants that vite.config.js writes into the code.

/** A hash of the rules and the web source. */
declare const __BUILD__: string;

/** Where the Python runtime is, relative to the site's root. */
declare const __RUNTIME__: { pyodide: string; library: string; rules: string };
/** The bestiaries that are built into this site, by game. */
declare const __PACKS__: Record<string, { url: string; size: number }>;
