import { defaultPipeline, type Pass } from "@rote/compiler";

export interface PassSwitch {
  readonly name: string;
  /** The pass that is off, and without which this one cannot run. */
  readonly needs: string | null;
}

/** The default passes without those named, and without those that need their facts. */
export function choosePasses(off: readonly string[]): { passes: Pass[]; switches: PassSwitch[] } {
  const lostWith = new Map<string, string>();
  const seen = new Set<string>();
  const passes: Pass[] = [];
  const switches = defaultPipeline.passes.map((pass): PassSwitch => {
    const { name, requires, provides } = pass;
    const needs = requires.map((fact) => lostWith.get(fact)).find(Boolean) ?? null;
    const runs = needs === null && !off.includes(name);
    // A fact that the pass only refines is still there without it.
    const introduced = provides.filter((fact) => !seen.has(fact));
    for (const fact of provides) seen.add(fact);
    if (runs) passes.push(pass);
    else for (const fact of introduced) lostWith.set(fact, needs ?? name);
    return { name, needs };
  });
  return { passes, switches };
}
