/** `vite build --mode NAME` makes one part of the site; `build_scripts` puts the parts together. */

import { resolve } from "node:path";
import { defineConfig, type UserConfig } from "vite";
import { art } from "./plugins/art.ts";
import { siteSettings } from "./plugins/site.ts";
import { standalone } from "./plugins/standalone.ts";

const web = import.meta.dirname;
const maths = resolve(web, "../.build/maths");
const plugins = [art(), siteSettings(maths)];
const notices = { fileName: "notices.md" };

const parts: Record<string, UserConfig> = {
  development: { plugins, publicDir: `${maths}/files`, server: { host: "127.0.0.1", strictPort: true } },
  player: { plugins, build: { license: notices, chunkSizeWarningLimit: 700 } },
  // The lab is built apart, so that the player shares no chunk with it and an export can leave it out.
  lab: {
    plugins,
    build: {
      license: notices,
      assetsDir: "lab/assets",
      chunkSizeWarningLimit: 2000,
      rolldownOptions: { input: resolve(web, "lab/index.html") },
    },
  },
  standalone: {
    plugins: [...plugins, standalone()],
    build: {
      assetsInlineLimit: () => true,
      chunkSizeWarningLimit: 2000,
      modulePreload: false,
      rolldownOptions: { output: { codeSplitting: false } },
    },
  },
  worker: {
    build: { lib: { entry: resolve(web, "src/protocol/worker.ts"), formats: ["es"], fileName: "worker" } },
  },
};

export default defineConfig(({ mode }) => ({ base: "./", publicDir: false, ...parts[mode] }));
