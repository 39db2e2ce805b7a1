import { copyFile } from "node:fs/promises";
import { pluginOptions } from "../../scripts/build-options.js";
import { packageConfig } from "../../tsup.config.js";

export default packageConfig({
  ...pluginOptions,
  onSuccess: () => copyFile("../runtime/dist/index.js", "dist/runtime.js"),
});
