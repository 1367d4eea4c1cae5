// Constants that vite.config.js writes into the code.

/** A hash of the rules and the web source. */
declare const __BUILD__: string;

/** Where the Python runtime is, relative to the site's root. */
declare const __RUNTIME__: { pyodide: string; library: string; rules: string };
