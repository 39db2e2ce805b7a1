// Builds a package to CommonJS outside node_modules, as in a workspace, and bundles an app on it.
import { writeFileSync } from "node:fs";
import { transformFileSync } from "@babel/core";
import rote from "@rote/unplugin/esbuild";
import { build } from "esbuild";

for (const name of ["button", "label"]) {
  const { code } = transformFileSync(`linked/${name}.jsx`, {
    presets: [["@babel/preset-react", { runtime: "automatic" }]],
    plugins: ["@babel/plugin-transform-modules-commonjs"],
  });
  writeFileSync(`linked/${name}.cjs`, code);
}

const contents = `
  import { createRoot } from "react-dom/client";
  import { Button } from "./linked/button.cjs";
  createRoot(document.getElementById("root")).render(<Button text="Tea" />);`;

await build({
  stdin: { contents, loader: "jsx", resolveDir: "." },
  outfile: "dist/linked.js",
  bundle: true,
  jsx: "automatic",
  plugins: [rote()],
});
