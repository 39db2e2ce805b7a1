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
    path: ProgramPath;
    ast: { comments?: Comment[] | null | undefined };
    opts: {
      plugins?: readonly unknown[] | null | undefined;
      presets?: readonly unknown[] | null | undefined;
    };
  };
}

export interface BabelPlugin {
  name: string;
  pre(this: PluginState): void;
  visitor: { Program: { enter(path: ProgramPath, state: PluginState): void } };
}

/** The plugin, around the `transformAst` of Node or of the browser. */
export function createPlugin(
  api: BabelApi,
  compile: (parsed: ParsedModule) => boolean,
): BabelPlugin {
  requireVersion("Babel", api.version);
  const run = (
    path: ProgramPath,
    { file, filename = null }: PluginState,
    mayShareNodes: boolean,
  ): boolean =>
    compile({
      program: path.node,
      comments: file.ast.comments ?? [],
      source: file.code ?? "",
      filename,
      mayShareNodes,
      isReserved: (name) => path.scope.hasUid(name),
    });
  /** The other plugins that enter the program before this one does. */
  const pluginsAhead = ({ file }: PluginState): LoadedPlugin[] => {
    const entering = ((file.opts.plugins ?? []) as readonly LoadedPlugin[]).filter(
      ({ visitor }) => visitor?.Program?.enter !== undefined,
    );
    const own = entering.findIndex(({ visitor }) => visitor!.Program!.enter!.includes(enter));
    return entering.slice(0, Math.max(own, 0));
  };
  function pre(this: PluginState): void {
    const { path } = this.file;
    if (pluginsAhead(this).some(revisitsFunctions) && run(path, this, false)) path.scope.crawl();
  }
  const enter = (path: ProgramPath, state: PluginState): void => {
    const ahead = pluginsAhead(state);
    if (ahead.some(revisitsFunctions)) return;
    const isEdited = run(path, state, ahead.length > 0);
    // Next.js and Vite run Babel for the compiler alone. Then nothing needs the rest of the walk.
    if (isOnlyVisitor(state)) path.stop();
    // Later plugins rename, hoist and drop code by what the scopes say.
    else if (isEdited) path.scope.crawl();
  };
  return { name: "rote", pre, visitor: { Program: { enter } } };
}

/**
 * Fast Refresh notes each function's hooks on entering the program, and signs the function on leaving
 * it. An edit in between would lose the notes, so Rote has to come before both.
 */
function revisitsFunctions({ visitor }: LoadedPlugin): boolean {
  return visitor?.FunctionDeclaration?.exit !== undefined;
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
