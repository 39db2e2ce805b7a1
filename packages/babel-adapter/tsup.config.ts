import { ownLocation } from "../../scripts/build-options.js";
import { packageConfig } from "../../tsup.config.js";

export default packageConfig({
  ...ownLocation,
  entry: ["src/index.ts", "src/browser.ts", "src/preset.ts"],
});
