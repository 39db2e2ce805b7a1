import type { Comment, Program } from "@babel/types";
import type { ParsedModule } from "@rote/compiler";
import { requireVersion } from "./hosts.js";

// The parts of Babel that the plugin uses, which are the same in Babel 7 and 8.
export interface BabelApi {
  version: string;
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

/** The plugin, around the `transformAst` of Node or of the browser. */
export function createPlugin(
  api: BabelApi,
  compile: (parsed: ParsedModule) => boolean,
): BabelPlugin {
  requireVersion("Babel", api.version);
  const enter = (path: ProgramPath, state: PluginState): void => {
    const { file, filename = null } = state;
    const isEdited = compile({
      program: path.node,
      comments: file.ast.comments ?? [],
      source: file.code ?? "",
      filename,
      isReserved: (name) => path.scope.hasUid(name),
    });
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
