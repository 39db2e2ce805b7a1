import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

function noticeOf(folder) {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (file === undefined) throw new Error(`${basename(folder)} is bundled, and has no licence.`);
  const name = folder.split("node_modules/").at(-1);
  return `# ${name}\n\n${readFileSync(join(folder, file), "utf8").trim()}\n`;
}

/** An esbuild plugin that lists, in dist, the licences of the libraries in all the builds that use it. */
export function bundledLicenses() {
  const folders = new Set();
  return {
    name: "bundled-licenses",
    setup(build) {
      build.onEnd(({ metafile }) => {
        const inputs = Object.keys(metafile?.inputs ?? {});
        for (const folder of inputs.flatMap((path) => PACKAGE_FOLDER.exec(path) ?? []))
          folders.add(folder);
        if (folders.size === 0) return;
        mkdirSync("dist", { recursive: true });
        writeFileSync("dist/THIRD-PARTY-NOTICES.md", [...folders].map(noticeOf).sort().join("\n"));
      });
    },
  };
}
