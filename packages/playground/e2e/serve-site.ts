import { build, context } from "esbuild";
import { site } from "../src/site/bundle.js";

export default async function serveSite({ provide }) {
  await build(site);
  // Serving the written files tests the static site, and spares a rebuild on each request.
  const server = await context({});
  const { port } = await server.serve({ host: "127.0.0.1", port: 0, servedir: site.outdir });
  provide("address", `http://127.0.0.1:${port}/`);
  return () => server.dispose();
}
