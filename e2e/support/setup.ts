import { rmSync } from "node:fs";
import { packAll, temporaryFolder } from "./pack.js";

/** Packs once for all tests. Their apps go in the same folder. */
export default async function setup({ provide }) {
  const folder = temporaryFolder("e2e");
  provide("folder", folder);
  provide("tarballs", await packAll(folder));
  return () => {
    if (process.env.KEEP_APPS) console.log(`The apps are in ${folder}`);
    else rmSync(folder, { recursive: true });
  };
}
