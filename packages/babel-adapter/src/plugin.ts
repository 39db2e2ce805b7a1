import type { Comment, Program } from "@babel/types";
import { resolveOptions, type PluginOptions, type transformAst } from "@rote/compiler";

// The parts of Babel that the plugin uses, which are the same in Babel 7 and 8.
export interface BabelApi {
  version: string;
  assertVersion(range: string): void;
}

export interface ProgramPath {
  node: Program;
  scope: { hasUid(name: string): boolean; crawl(): void };
  stop(): void;
}

export interface PluginState {
  filename?: string | null | undefined;
  file: {
    code: string;
    ast: { comments?: Comment[] | null | undefined };
    opts: {
      plugins?: readonly unknown[] | null | undefined;
      presets?: readonly unknown[] | null | undefined;
    };
  };
}

export interface BabelPlugin {
  name: string;
  visitor: { Program: { enter(path: ProgramPath, state: PluginState): void } };
}

/** Some hosts set the plugin up anew for each file, and comparing versions is slow. */
let checkedVersion: string | null = null;

/** The plugin, around the `transformAst` of Node or of the browser. */
export function createPlugin(
  compile: typeof transformAst,
  api: BabelApi,
  given?: PluginOptions | null,
): BabelPlugin {
  if (api.version !== checkedVersion) api.assertVersion("^7.20.0 || ^8.0.0-0");
  checkedVersion = api.version;
  const options = resolveOptions(given);
  const enter = (path: ProgramPath, state: PluginState): void => {
    const { file, filename = null } = state;
    const isEdited = compile(
      {
        program: path.node,
        comments: file.ast.comments ?? [],
        source: file.code ?? "",
        filename,
        isReserved: (name) => path.scope.hasUid(name),
      },
      options,
    );
    // Next.js and Vite run Babel for the compiler alone. Then nothing needs the rest of the walk.
    if (isOnlyVisitor(state)) path.stop();
    // Later plugins rename, hoist and drop code by what the scopes say.
    else if (isEdited) path.scope.crawl();
  };
  return { name: "rote", visitor: { Program: { enter } } };
}

interface LoadedPlugin {
  visitor?: Readonly<Record<string, { enter?: readonly unknown[]; exit?: readonly unknown[] }>>;
  post?: unknown;
}

/** By now `plugins` holds those of the presets too, and `presets` only any further passes. */
function isOnlyVisitor({ file: { opts } }: PluginState): boolean {
  let readers = 0;
  for (const { visitor = {}, post } of (opts.plugins ?? []) as readonly LoadedPlugin[]) {
    if (post !== undefined) readers++;
    for (const { enter = [], exit = [] } of Object.values(visitor))
      readers += enter.length + exit.length;
  }
  return readers === 1 && opts.presets?.length === 0;
}
