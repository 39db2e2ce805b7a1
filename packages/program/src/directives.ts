import type * as t from "@babel/types";
import { isIdentifierName } from "@rote/edits";
import { isWorkletDirective } from "@rote/knowledge";
import type { ResolvedOptions } from "@rote/options";
import { createDiagnostic, type Diagnostic, type ExternalFunction } from "@rote/pipeline";
import { badGateName, severalGates } from "./catalogue.js";

const OPT_OUTS = ["use no memo", "use no forget"];
const GATED_OPT_IN = /^use memo if\((.*)\)$/;
const NOT_FLAGS = ["true", "false", "null", "undefined", "this"];

/** What the directives of a function or a module ask for. */
export interface Directives {
  readonly optIn: boolean;
  readonly optOut: t.Directive | null;
  /** From `"use memo if(flag)"`. */
  readonly gate: ExternalFunction | null;
  readonly problem: Diagnostic | null;
}

const NO_DIRECTIVES: Directives = { optIn: false, optOut: null, gate: null, problem: null };

export function readDirectives(body: t.Node, options: ResolvedOptions): Directives {
  if (body.type !== "BlockStatement" && body.type !== "Program") return NO_DIRECTIVES;
  if (body.directives.length === 0) return NO_DIRECTIVES;
  const { customOptOutDirectives, ignoreUseNoForget, dynamicGating } = options;
  const optOuts =
    ignoreUseNoForget && body.type !== "Program" ? [] : (customOptOutDirectives ?? OPT_OUTS);
  let { optIn, optOut, gate, problem } = NO_DIRECTIVES;
  for (const directive of body.directives) {
    const text = directive.value.value;

    if (optOuts.includes(text) || isWorkletDirective(text)) optOut ??= directive;
    else if (text === "use memo" || text === "use forget") optIn = true;
    const flag = GATED_OPT_IN.exec(text)?.[1]?.trim();
    if (flag === undefined || dynamicGating === null) continue;
    const isName = isIdentifierName(flag) && !NOT_FLAGS.includes(flag);
    if (!isName) problem ??= createDiagnostic(badGateName, directive, flag);
    else if (gate !== null) problem ??= createDiagnostic(severalGates, directive, undefined);
    gate = { source: dynamicGating.source, importSpecifierName: flag };
    optIn = true;
  }
  return { optIn, optOut, gate, problem };
}
