import { packageConfig } from "../../tsup.config.js";

// One file loads faster than a dozen, and esbuild inlines the enums that it sees in source.
export default packageConfig({ noExternal: [/^@rote\/(?!babel-adapter)/] });
