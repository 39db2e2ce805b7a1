import { copyFile } from "node:fs/promises";
import { packageConfig } from "../../tsup.config.js";

export default packageConfig({
  shims: true,
  // `require` gives each plugin itself, which is what a bundler's config expects.
  cjsInterop: true,
  splitting: true,
  onSuccess: () => copyFile("../runtime/dist/index.js", "dist/runtime.js"),
});
