import { cliOptions } from "../../scripts/build-options.js";
import { packageConfig } from "../../tsup.config.js";

export default packageConfig({
  ...cliOptions,
  entry: { rote: "src/rote.ts", worker: "src/check/worker.ts" },
});
