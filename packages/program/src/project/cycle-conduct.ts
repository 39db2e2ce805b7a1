// How the summaries in a cycle are compared from round to round, and widened if they do not settle.
import {
  ANY_DEPTH,
  defineConduct,
  defineSignature,
  defineType,
  mergeConduct,
  STEADY,
  type Cause,
  type Conduct,
  type Signature,
  type Type,
} from "@rote/hir";
import type { Definition } from "./definition.js";

/** The conduct of a function, or of the one that a variable holds. */
export function conductOf({ summary, site }: Definition): Conduct {
  const signature = summary!.type.signature;
  return (site === null ? signature?.returns.signature : signature)?.conduct ?? STEADY;
}

function withSignature(type: Type, changes: Partial<Signature>): Type {
  const signature = defineSignature(type.signature!.name, { ...type.signature, ...changes });
  return defineType(type.kind, { ...type, signature });
}

/** Copies the type, since a variable may hold a function that others use too. */
function setConduct(definition: Definition, conduct: Conduct): void {
  const { type } = definition.summary!;
  const changes =
    definition.site === null
      ? { returns: withSignature(type.signature!.returns, { conduct }) }
      : { conduct };
  definition.summary = { ...definition.summary!, type: withSignature(type, changes) };
}

/** It grows as a cycle is analysed again, and stays once that has told nothing new. */
export function weightOf(definition: Definition): number {
  const { reads, shows, forces, runs, writes, lists, changing, shared } = conductOf(definition);
  return [reads, shows, forces, ...runs, ...writes, ...lists, ...changing, ...shared].filter(
    Boolean,
  ).length;
}

/** In a long cycle, each function is taken to read, run and change what any of them does. */
export function spreadCauses(definitions: readonly Definition[]): void {
  const conducts = definitions.map(conductOf);
  const inOrder = (causes: (Cause | null)[]): Cause | null =>
    causes
      .filter((cause) => cause !== null)
      .sort((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1))[0] ?? null;
  const reads = inOrder(conducts.map((conduct) => conduct.reads));
  const shows = inOrder(conducts.map((conduct) => conduct.shows));
  const whole = { operand: 1, path: [ANY_DEPTH], isRest: true };
  const runs = conducts.some((conduct) => conduct.runs.length > 0) ? [whole] : [];
  const writes = conducts.some((conduct) => conduct.writes.length > 0)
    ? [{ ...whole, guessed: true }]
    : [];
  for (const definition of definitions) {
    const own = conductOf(definition);
    if (own === STEADY) continue;
    const merged = mergeConduct(own, defineConduct({ reads, shows, runs, writes }));
    setConduct(definition, defineConduct({ ...merged, breaches: own.breaches }));
  }
}
