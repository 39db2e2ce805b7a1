import { readFile } from "node:fs/promises";
import { basename, extname } from "node:path";
import type { SourceMap } from "@rote/babel-adapter";
import type { OnLoadArgs, OnLoadResult, PartialMessage, PluginBuild } from "esbuild";
import { Compiler, SCRIPT, SERVER_CONDITION } from "./compiler.js";
import { compilerOptionsOf, type Options } from "./options.js";
import type { EsbuildPlugin } from "./plugins.js";
import { runtimePathFrom } from "./runtime-file.js";
import { summarize, type Tally } from "./summary.js";

/** esbuild takes a plugin's map only from a comment. */
function mapComment(map: SourceMap | null, file: string): string {
  if (map === null) return "";
  const json = JSON.stringify({ ...map, sources: [encodeURIComponent(basename(file))] });
  return `\n//# sourceMappingURL=data:application/json;base64,${Buffer.from(json).toString("base64")}`;
}

function setUp(options: Options, build: PluginBuild): void {
  const { absWorkingDir, bundle, conditions, loader, logLevel, sourcemap } = build.initialOptions;
  if (conditions?.includes(SERVER_CONDITION)) return;
  const compiler = new Compiler(options, { root: absWorkingDir ?? process.cwd() });
  let tallies: (Tally | undefined)[] = [];

  const isLoadedAsCode = ({ path, with: attributes }: OnLoadArgs): boolean =>
    attributes.type === undefined && /^[jt]sx?$/.test(loader?.[extname(path)] ?? "js");

  build.onStart(() => void (tallies = []));
  build.onLoad(
    { filter: SCRIPT, namespace: "file" },
    async (args): Promise<OnLoadResult | null> => {
      const file = args.path;
      if (!isLoadedAsCode(args) || !compiler.takesFile(file)) return null;
      const source = await readFile(file, "utf8");
      if (!compiler.takesSource(source)) return null;
      const warnings: PartialMessage[] = [];
      const { edited, tally } = compiler.compile({
        source,
        file,
        runtime: bundle === true && runtimePathFrom(file),
        sourceMaps: Boolean(sourcemap),
        warn: (text) => warnings.push({ text }),
      });
      tallies.push(tally);
      // With no contents, the next plugin or esbuild itself loads the file.
      if (edited === null) return { warnings };
      return { contents: edited.code + mapComment(edited.map, file), loader: "default" };
    },
  );
  build.onEnd(({ errors }) => {
    const isQuiet = options.summary === false || logLevel === "silent" || logLevel === "error";
    if (!isQuiet && errors.length === 0) console.error(`[rote] ${summarize(tallies)}`);
  });
}

/** The plugin for esbuild. It loads the files that it compiles. */
export default function rote(options: Options = {}): EsbuildPlugin {
  compilerOptionsOf(options);
  return { name: "rote", setup: (build: PluginBuild) => setUp(options, build) };
}
