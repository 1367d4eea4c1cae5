import { join } from "node:path";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { builtInBestiaries } from "./tooling/bestiary.js";
import { buildId } from "./tooling/build-id.js";
import { notices } from "./tooling/notices.js";
import { offlineFiles } from "./tooling/offline-files.js";
import { readRuntime, shipRuntime } from "./tooling/runtime.js";

const root = import.meta.dirname;
const runtimeFolder = process.env.POCKET_RUNTIME ?? join(root, "../.cache/runtime");
const runtime = readRuntime(runtimeFolder);
const bestiaries = builtInBestiaries(JSON.parse(process.env.POCKET_BESTIARIES ?? "{}"));
const offline = offlineFiles();

export default defineConfig({
  base: "./",
  logLevel: "warn",
  define: {
    __BUILD__: JSON.stringify(buildId(root, [...runtime.files.keys(), ...bestiaries.urls])),
    __PACKS__: JSON.stringify(bestiaries.packs),
    __RUNTIME__: JSON.stringify(runtime.paths),
  },
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    // The Content-Security-Policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  worker: {
    format: "es",
    // Pyodide imports these only when it runs under Node.
    rolldownOptions: { external: [/^node:/, "ws"] },
  },
  plugins: [
    shipRuntime(runtime.files),
    bestiaries.plugin,
    notices(root, join(runtimeFolder, "licences")),
    offline.plugin,
    VitePWA({
      strategies: "injectManifest",
      srcDir: "offline/worker",
      filename: "sw.js",
      injectRegister: false,
      manifest: false,
      injectManifest: {
        buildPlugins: { vite: [{ name: "quiet", config: () => ({ logLevel: "warn" }) }] },
        rollupFormat: "iife",
        globPatterns: ["**/*"],
        // Every browser that can run Pyodide takes the .woff2 instead.
        globIgnores: ["**/*.woff"],
        maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
        manifestTransforms: [offline.transform],
      },
    }),
  ],
});
