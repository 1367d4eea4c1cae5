// What the rules cannot run without, looked for before five megabytes are spent on them.

/** A browser that has module workers asks for a worker's type. The bad address starts nothing. */
function hasModuleWorkers() {
  let wasAsked = false;
  const options = {
    /** @returns {WorkerType} */
    get type() {
      wasAsked = true;
      return "module";
    },
  };
  try {
    new Worker("http://", options);
  } catch {
    // Only the asking matters.
  }
  return wasAsked;
}

/** @returns {string} why this browser cannot run the app, or nothing */
export function whatIsLacking() {
  if (!globalThis.WebAssembly) {
    return "WebAssembly is missing or switched off. On an iPhone or iPad, Lockdown Mode switches it off, unless you exclude this site.";
  }
  if (!globalThis.indexedDB) {
    return "Site storage (IndexedDB) is missing or switched off, so nothing could be saved. Some private windows have none.";
  }
  if (!hasModuleWorkers()) {
    return "This browser is too old to run the rules in the background: it has no module workers.";
  }
  return "";
}
