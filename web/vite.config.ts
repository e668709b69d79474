/** `vite build --mode NAME` makes one part of the site; `build_scripts` puts the parts together. */

import { resolve } from "node:path";
import { defineConfig, mergeConfig, type UserConfig } from "vite";
import { art } from "./plugins/art.ts";
import { guard } from "./plugins/guard.ts";
import { siteSettings } from "./plugins/site.ts";
import { standalone } from "./plugins/standalone.ts";
import { BUILD_TARGET } from "./src/guard/browsers.ts";
import { WORKER_FILE } from "./src/offline/contract.ts";

const web = import.meta.dirname;
const maths = resolve(web, "../.build/maths");
const common = [art(), siteSettings(maths)];
const plugins = [...common, guard("site")];
const notices = { fileName: "notices.md" };

const parts: Record<string, UserConfig> = {
  development: { plugins, publicDir: `${maths}/files`, server: { host: "127.0.0.1", strictPort: true } },
  player: { plugins, build: { license: notices, chunkSizeWarningLimit: 800 } },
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
    plugins: [...common, guard("oneFile"), standalone()],
    build: {
      assetsInlineLimit: () => true,
      chunkSizeWarningLimit: 3000,
      modulePreload: false,
      rolldownOptions: { output: { codeSplitting: false } },
    },
  },
  worker: {
    build: { lib: { entry: resolve(web, "src/protocol/worker.ts"), formats: ["es"], fileName: "worker" } },
  },
  // Older browsers have no service workers that are modules.
  offline: {
    build: {
      lib: {
        entry: resolve(web, "src/offline/worker/main.ts"),
        formats: ["iife"],
        name: "offline",
        fileName: () => WORKER_FILE,
      },
    },
  },
};

const everyPart: UserConfig = { base: "./", publicDir: false, build: { target: BUILD_TARGET } };

export default defineConfig(({ mode }) => mergeConfig(everyPart, parts[mode] ?? {}));
