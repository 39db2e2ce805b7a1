import { readFileSync } from "node:fs";
import { basename, extname } from "node:path";
import { flushCache, requireVersion, type SourceMap } from "@rote/babel-adapter";
import type { OnLoadArgs, OnLoadResult, PluginBuild } from "esbuild";
import { Compiler, SCRIPT, SERVER_CONDITION } from "./compiler.js";
import { esbuildResolver } from "./esbuild-resolver.js";
import { Imports } from "./imports.js";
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
  requireVersion("esbuild", build.esbuild?.version);
  if (conditions?.includes(SERVER_CONDITION)) return;
  // Each rebuild loads all files again.
  const root = absWorkingDir ?? process.cwd();
  const compiler = new Compiler(options, { root, tracksInputs: true });
  const imports = new Imports(root);
  let resolve = esbuildResolver(build);
  let tallies: (Tally | undefined)[] = [];

  const isLoadedAsCode = ({ path, with: attributes }: OnLoadArgs): boolean =>
    attributes.type === undefined && /^[jt]sx?$/.test(loader?.[extname(path)] ?? "js");

  build.onStart(() => {
    tallies = [];
    imports.refreshTexts();
    imports.refreshGuesses();
    imports.forgetAnswers();
    resolve = esbuildResolver(build);
  });
  build.onLoad(
    { filter: SCRIPT, namespace: "file" },
    async (args): Promise<OnLoadResult | null> => {
      const file = args.path;
      if (!isLoadedAsCode(args) || !compiler.takesFile(file)) return null;
      const source = readFileSync(file, "utf8");
      if (!compiler.takesSource(file, source)) return null;
      const { edited, tally, inputs, warning, failure } = await compiler.compile({
        source,
        file,
        runtime: bundle === true && runtimePathFrom(file),
        sourceMaps: Boolean(sourcemap),
        imports,
        resolve,
        sharesInputs: true,
      });
      tallies.push(tally);
      const watchFiles = Object.keys(inputs.texts);
      if (failure) return { errors: [{ text: failure.message, detail: failure }], watchFiles };
      // With no contents, the next plugin or esbuild itself loads the file.
      if (edited === null) return { warnings: warning ? [{ text: warning }] : [], watchFiles };
      return {
        contents: edited.code + mapComment(edited.map, file),
        loader: "default",
        watchFiles,
      };
    },
  );
  build.onEnd(({ errors }) => {
    flushCache();
    const isQuiet = options.summary === false || logLevel === "silent" || logLevel === "error";
    if (!isQuiet && errors.length === 0) console.error(`[rote] ${summarize(tallies)}`);
  });
}

/** The plugin for esbuild. It loads the files that it compiles. */
export default function rote(options: Options = {}): EsbuildPlugin {
  compilerOptionsOf(options);
  return { name: "rote", setup: (build: PluginBuild) => setUp(options, build) };
}
