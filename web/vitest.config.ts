/** Unit tests stand beside what they test. One that needs a DOM opens with `// @vitest-environment happy-dom`. */

import { defineConfig } from "vitest/config";
import { art } from "./plugins/art.ts";

export default defineConfig({
  plugins: [art()],
  test: {
    include: ["src/**/*.test.{ts,tsx}"],
    pool: "threads",
    maxWorkers: 2,
    // A file's first tests wait for Python to start and import the maths, which takes seconds on a busy machine.
    testTimeout: 30_000,
    restoreMocks: true,
    unstubGlobals: true,
  },
});
