import rote from "@rote/unplugin/esbuild";
import { build } from "esbuild";

await build({
  entryPoints: ["src/main.js"],
  outdir: "dist",
  bundle: true,
  minify: true,
  jsx: "automatic",
  plugins: [rote()],
});
