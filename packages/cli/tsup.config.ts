import { packageConfig } from "../../tsup.config.js";

// CommonJS starts sooner: Node neither sets up its ES module loader nor scans the parser for exports.
export default packageConfig({
  entry: { rote: "src/rote.ts", worker: "src/check/worker.ts" },
  format: ["cjs"],
  // Finding a small package takes longer than running it, and every command needs these two.
  noExternal: [/^empathic/, "picocolors"],
  shims: true,
});
