// Runs one Python script in Pyodide. tooling/pyodide.py writes the job that this reads.

import { loadPyodide } from "pyodide";

/** @type {{script: string, library: string | null, mounts: Record<string, string>, arguments: string[]}} */
const job = JSON.parse(process.argv[2]);

// A fixed hash seed keeps the bytecode, and so the shipped files' names, the same on every build.
const pyodide = await loadPyodide({
  stdLibURL: job.library ?? undefined,
  env: { PYTHONHASHSEED: "0", PYTHONPATH: "/scripts" },
  fsInit: async (fs) => fs.mkdirTree("/scripts"),
});
for (const [inside, outside] of Object.entries(job.mounts)) pyodide.mountNodeFS(inside, outside);
pyodide.pyimport("importlib").invalidate_caches();
pyodide.pyimport("sys").argv = pyodide.toPy([job.script, ...job.arguments]);

try {
  const filename = `/scripts/${job.script}`;
  pyodide.runPython(pyodide.FS.readFile(filename, { encoding: "utf8" }), { filename });
  process.exitCode = (await pyodide.globals.get("main")()) ?? 0;
} catch (error) {
  // Left uncaught, Node would print a megabyte of minified Pyodide above the traceback.
  console.error(String(error));
  process.exitCode = 1;
}
