import { build } from "esbuild";
import { site } from "./bundle.js";

await build(site);
console.log(`The playground is in ${site.outdir}`);
