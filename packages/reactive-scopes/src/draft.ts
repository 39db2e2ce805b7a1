import { NOTHING, ScopeKind, type Instruction, type Scope, type Statement } from "@rote/hir";

/** A scope while `inferScopes` still works on it. */
export type DraftScope = {
  -readonly [Field in keyof Scope]: Field extends "parent" ? DraftScope | null : Scope[Field];
};

export function draftScope(
  kind: ScopeKind,
  root: Instruction,
  first: Statement,
  last: Statement,
): DraftScope {
  const start = kind === ScopeKind.Run ? first.start : root.first;
  return {
    id: -1,
    kind,
    root,
    frame: root.frame,
    first,
    last,
    start,
    end: root.id + 1,
    parent: null,
    items: null,
    isSteady: false,
    costly: false,
    outputs: NOTHING,
    temporaries: NOTHING,
    hooks: NOTHING,
    returns: NOTHING,
  };
}
