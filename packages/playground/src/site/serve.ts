import { parseArgs } from "node:util";
import { context } from "esbuild";
import { site } from "./bundle.js";

const { values } = parseArgs({ options: { port: { type: "string" } } });
const bundler = await context({ ...site, write: false });
await bundler.rebuild();
const address = values.port === undefined ? {} : { port: Number(values.port) };
const { port } = await bundler.serve({ host: "127.0.0.1", ...address });
console.log(`The playground is at http://127.0.0.1:${port}/`);
