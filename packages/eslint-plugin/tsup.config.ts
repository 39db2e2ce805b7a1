import { packageConfig } from "../../tsup.config.js";

// `require` must give the very object that `recommended` registers, or ESLint sees two plugins.
export default packageConfig({ cjsInterop: true, splitting: true });
