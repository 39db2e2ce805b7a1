import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { join, relative } from "node:path";
import { cache } from "../places.js";

/** Packages that ship their `src` folder. */
const CORPORA = {
  /** Rote was profiled and tuned on these. */
  main: [
    "ra-ui-materialui@5.15.4",
    "ra-core@5.15.4",
    "react-native-paper@5.15.3",
    "@blueprintjs/core@6.20.0",
    "@react-spectrum/s2@1.7.1",
    "@wordpress/block-editor@18.0.0",
  ],
  /** And not on these. */
  second: ["@wordpress/components@41.0.0", "@wordpress/editor@15.0.0"],
};

export type CorpusName = keyof typeof CORPORA;

export interface SourceFile {
  readonly filename: string;
  readonly source: string;
}

const NOT_PRODUCT = /\.(spec|test|stories|story|d)\.|(^|\/)(__\w+__|tests?|stories|examples)\//;
const HOLDS_REACT = /\.[jt]sx$|(^|\/)use[A-Z-][^/]*\.[jt]s$/;

function unpack(spec: string): string {
  const folder = join(cache, "corpus", spec.replace(/[@/]/g, "_"));
  if (existsSync(folder)) return folder;
  console.error(`Fetching ${spec}`);
  const cwd = `${folder}.partial`;
  mkdirSync(cwd, { recursive: true });
  const tarball = execFileSync("npm", ["pack", spec, "--silent"], { cwd, encoding: "utf8" }).trim();
  execFileSync("tar", ["xzf", tarball, "--strip-components=1", "package/src"], { cwd });
  renameSync(cwd, folder);
  return folder;
}

/** Every `stride`th file of components or hooks, without tests and stories. */
export function loadCorpus(name: CorpusName, stride = 1): SourceFile[] {
  return CORPORA[name]
    .map(unpack)
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: "utf8" })
        .filter((file) => HOLDS_REACT.test(file) && !NOT_PRODUCT.test(file))
        .sort()
        .map((file) => join(folder, file)),
    )
    .filter((_filename, index) => index % stride === 0)
    .map((filename) => ({ filename, source: readFileSync(filename, "utf8") }));
}

/** All the scripts of a corpus, by their paths within it, and the paths of those that `loadCorpus` gives. */
export function wholeCorpus(name: CorpusName): { files: [string, string][]; entries: string[] } {
  const pathOf = (file: string): string => relative(join(cache, "corpus"), file);
  const files = CORPORA[name].map(unpack).flatMap((folder) =>
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && /\.[jt]sx?$/.test(entry.name))
      .map((entry) => join(entry.parentPath, entry.name)),
  );
  return {
    files: files.map((file) => [pathOf(file), readFileSync(file, "utf8")]),
    entries: loadCorpus(name).map(({ filename }) => pathOf(filename)),
  };
}

/** `count` files of the second corpus, evenly spread, or repeated if it has too few. */
export function sampleProject(count: number): [path: string, source: string][] {
  const files = loadCorpus("second");
  const step = Math.max(1, files.length / count);
  return Array.from({ length: count }, (_, index) => {
    const { filename, source } = files[Math.floor(index * step) % files.length]!;
    const extension = filename.split(".").at(-1)!.replace(/^js$/, "jsx");
    return [`src/${Math.floor(index / 100)}/file${index}.${extension}`, `${source}\n// ${index}\n`];
  });
}
