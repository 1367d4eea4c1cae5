// Runs one Python script in Pyodide. tooling/pyodide.py writes the job that this reads.

import { loadPyodide } from "pyodide";

/** @type {{script: string, library: string | null, mounts: Record<string, string>, arguments: string[]}} */
const job = JSON.parse(process.argv[2]);

const pyodide = await loadPyodide({
  stdLibURL: job.library ?? undefined,
  env: {
    // The same bytecode, and so the same file names, on every build.
    PYTHONHASHSEED: "0",
    // Tracebacks keep their lines but lose their columns, for a smaller download.
    PYTHONNODEBUGRANGES: "1",
  },
});
for (const [inside, outside] of Object.entries(job.mounts)) pyodide.mountNodeFS(inside, outside);
const sys = pyodide.pyimport("sys");
sys.path.insert(0, "/scripts");
sys.argv = pyodide.toPy([job.script, ...job.arguments]);

try {
  const filename = `/scripts/${job.script}`;
  pyodide.runPython(pyodide.FS.readFile(filename, { encoding: "utf8" }), { filename });
  process.exitCode = (await pyodide.globals.get("main")()) ?? 0;
} catch (error) {
  // Left uncaught, Node would print a megabyte of minified Pyodide above the traceback.
  console.error(String(error));
  process.exitCode = 1;
}
