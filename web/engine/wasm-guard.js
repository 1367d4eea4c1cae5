// When Pyodide's WebAssembly does not arrive or compile, it logs a warning and waits for ever.

const { instantiateStreaming } = WebAssembly;

/**
 * Rejects when that happens.
 * @type {Promise<never>}
 */
export const wasmFailure = new Promise((_, reject) => {
  WebAssembly.instantiateStreaming = (...source) => {
    const instantiating = instantiateStreaming(...source);
    instantiating.catch(reject);
    return instantiating;
  };
});
