"""Scripts that `web/scripts/run-in-pyodide.mjs` runs: it awaits each one's `main`."""
