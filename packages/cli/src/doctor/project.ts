import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { installedPackage, parseJson, readText } from "@rote/babel-adapter";
import { up as findUp } from "empathic/find";
import * as v from "valibot";
import { UsageError } from "../errors.js";
import { fileUsageError } from "../failure.js";
import { displayPath } from "../files/paths.js";

const NAMES = v.fallback(v.record(v.string(), v.unknown()), {});
const MANIFEST = v.looseObject({
  dependencies: NAMES,
  devDependencies: NAMES,
  peerDependencies: NAMES,
});

/** A line of a comment is no part of a set-up. Globs hold `/*` too, so only whole lines count. */
const COMMENT_LINE = /^\s*(?:\/\/|\/\*|\*).*/gm;

/** A tool's config. It is searched as text, since to run it takes the tool. */
export interface ToolFile {
  readonly name: string;
  readonly text: string;
}

/** The package that holds a folder, as the doctor reads it. */
export class Project {
  readonly root: string;
  private readonly manifest: v.InferOutput<typeof MANIFEST>;

  constructor(folder: string) {
    const path = findUp("package.json", { cwd: folder });
    if (path === undefined)
      throw new UsageError(`${folder}: there is no package.json here or in a folder above.`);
    this.root = dirname(path);
    try {
      this.manifest = v.parse(MANIFEST, parseJson(readText(path)));
    } catch (error) {
      throw fileUsageError(displayPath(path), error);
    }
  }

  declares(name: string): boolean {
    const { dependencies, devDependencies, peerDependencies } = this.manifest;
    return [dependencies, devDependencies, peerDependencies].some((names) => name in names);
  }

  versionOf(name: string): string | undefined {
    return installedPackage(name, this.root)?.version;
  }

  /** Whether Rote is installed under React Compiler's name. */
  get hasAlias(): boolean {
    const name = installedPackage("babel-plugin-react-compiler", this.root)?.name;
    return name === "rote-compiler" || name === "@rote/babel-adapter";
  }

  /** The files in the root whose names match, and the field of package.json that may stand for one. */
  files(pattern: RegExp, field?: string): ToolFile[] {
    const files = readdirSync(this.root, { withFileTypes: true })
      .filter((entry) => !entry.isDirectory() && pattern.test(entry.name))
      .map(({ name }) => ({ name, text: this.read(name).replace(COMMENT_LINE, "") }));
    const inManifest = field === undefined ? undefined : this.manifest[field];
    if (inManifest === undefined) return files;
    return [...files, { name: "package.json", text: JSON.stringify(inManifest) }];
  }

  private read(name: string): string {
    try {
      return readText(join(this.root, name));
    } catch (error) {
      throw fileUsageError(displayPath(join(this.root, name)), error);
    }
  }
}
