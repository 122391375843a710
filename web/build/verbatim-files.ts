import { existsSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";

/** Output name to source path. The engine's names are a public contract. */
const COPIES = {
  "assets/wasm/gomoku_ai.js": "../generated/gomoku_ai.js",
  "assets/wasm/gomoku_ai_bg.wasm": "../generated/gomoku_ai_bg.wasm",
  "licenses/inter.txt": "../node_modules/@fontsource-variable/inter/LICENSE",
};

/** Adds the files that keep their names and bytes to the site, and to the development server. */
export function verbatimFiles(): Plugin {
  return {
    name: "narabe:verbatim-files",
    configureServer(server) {
      server.middlewares.use((request, _response, next) => {
        request.url = request.url?.replace(/^\/assets\/wasm\//, "/generated/");
        next();
      });
    },
    generateBundle() {
      for (const [fileName, path] of Object.entries(COPIES)) {
        const file = new URL(path, import.meta.url);
        if (!existsSync(file)) this.error(`${file.pathname} is missing: run \`cargo xtask wasm\``);
        this.emitFile({ type: "asset", fileName, source: readFileSync(file) });
      }
      // Node needs this to import the engine from the built site.
      this.emitFile({ type: "asset", fileName: "package.json", source: '{ "type": "module" }\n' });
    },
  };
}
