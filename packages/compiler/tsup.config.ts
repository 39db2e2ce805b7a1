import { compilerOptions } from "../../scripts/build-options.js";
import { packageConfig } from "../../tsup.config.js";

export default packageConfig(compilerOptions);
