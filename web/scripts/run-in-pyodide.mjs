/** node run-in-pyodide.mjs STDLIB.zip SCRIPT.py [PATH…]: runs a build script in Pyodide's own Python. */

import { readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { loadPyodide } from "pyodide";

const [stdLibURL, script, ...paths] = process.argv.slice(2);
// Column numbers for tracebacks would be a tenth of the bytecode's download.
const pyodide = await loadPyodide({ stdLibURL, env: { PYTHONNODEBUGRANGES: "1" } });

const argv = paths.map((path, index) => {
  pyodide.mountNodeFS(`/mnt/${index}`, dirname(path));
  return `/mnt/${index}/${basename(path)}`;
});
pyodide.pyimport("sys").argv = pyodide.toPy([script, ...argv]);

try {
  await pyodide.runPythonAsync(`${readFileSync(script, "utf8")}\nawait main()`, { filename: script });
} catch (error) {
  // Left uncaught, it would make Node print all of Pyodide's minified source.
  console.error(error.message);
  process.exit(1);
}
