import { fileURLToPath } from "node:url";
import type { BuildOptions } from "esbuild";

const root = fileURLToPath(new URL("../..", import.meta.url));

/** The whole site. Its scripts are classic ones, which a sandboxed frame can load from any host. */
export const site = {
  absWorkingDir: root,
  entryPoints: {
    index: "public/index.html",
    preview: "public/preview.html",
    main: "src/main.tsx",
    worker: "src/compiler/worker.ts",
    frame: "src/preview/frame.tsx",
  },
  outdir: `${root}dist`,
  bundle: true,
  format: "iife",
  target: "es2022",
  minify: true,
  loader: { ".html": "copy" },
  logLevel: "warning",
} satisfies BuildOptions;
