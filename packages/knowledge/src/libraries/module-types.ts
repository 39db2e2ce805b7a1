import type { Type, Unit } from "@rote/hir";
import { defineDiagnostic } from "@rote/pipeline";
import { JSX_RUNTIMES, REACT_TYPE } from "../signatures/react.js";
import { knownDescription } from "./known-libraries.js";
import { AS_WRITTEN } from "./known/as-written.js";
import { fail, fieldsOf, itemsOf } from "./reader/fields.js";
import { readModule } from "./reader/read-module.js";

export const badModuleDescription = defineDiagnostic<{ source: string; problem: string }>({
  code: "bad-module-description",
  category: "Config",
  severity: "error",
  fatal: true,
  message: ({ source, problem }) =>
    `\`moduleTypeProvider\` cannot describe the module "${source}": ${problem}`,
  why: "Rote trusts a description when it decides what to cache, so it does not guess at a broken one.",
  fix: "Correct the description, or return `null` for this module.",
});

export type Provider = (source: string) => unknown;

/** A type, null for an unknown module, or what is wrong. */
type Answer = Type | string | null;

const NO_PROVIDER: Provider = () => null;

/** One provider's modules. Each is read once, when it is first asked for. */
class Modules {
  private readonly answers = new Map<string, Answer>([["react", REACT_TYPE], ...JSX_RUNTIMES]);
  private readonly pending = new Set<string>();
  /** Each comes after the modules that it has aliases of. */
  readonly described: string[] = [];
  readonly asWritten = new Map<string, readonly string[]>();

  constructor(private readonly provider: Provider) {}

  answer(source: string): Answer {
    let answer = this.answers.get(source);
    if (answer !== undefined) return answer;
    this.pending.add(source);
    try {
      answer = this.read(this.provider(source) ?? null, source);
    } catch (error) {
      answer = error instanceof Error ? error.message : String(error);
    }
    this.pending.delete(source);
    this.answers.set(source, answer);
    if (answer !== null && typeof answer !== "string") this.described.push(source);
    return answer;
  }

  private read(given: unknown, source: string): Type | null {
    const description = given ?? knownDescription(source);
    if (description === null) return null;
    if (given !== null) this.addAsWritten(source, readAsWritten(given));
    return readModule(description, source, (target, place) => {
      // A user's description adds to Rote's own by naming its own module.
      const isOwn = given !== null && target === source;
      if (!isOwn && this.pending.has(target)) fail(place, "a module that does not lead back here");
      const answer = isOwn ? this.read(null, source) : this.answer(target);
      if (typeof answer === "string") throw new Error(`in "${target}", ${answer}`);
      this.addAsWritten(source, AS_WRITTEN.get(target));
      this.addAsWritten(source, this.asWritten.get(target));
      return answer ?? fail(place, `a module that has a description, which "${target}" has not`);
    });
  }

  private addAsWritten(source: string, paths: readonly string[] = []): void {
    if (paths.length === 0) return;
    this.asWritten.set(source, [...new Set([...(this.asWritten.get(source) ?? []), ...paths])]);
  }
}

function readAsWritten(description: unknown): string[] {
  const place = "description.asWritten";
  return itemsOf(fieldsOf(description, "description").asWritten, place).map((path, index) =>
    typeof path === "string" && /^[^.\s]+(\.[^.\s]+)*$/.test(path)
      ? path
      : fail(`${place}[${index}]`, `the name of an export, or a path such as "useText.t"`),
  );
}

const modulesByProvider = new WeakMap<Provider, Modules>();

function modulesOf(given: Provider | null): Modules {
  const provider = given ?? NO_PROVIDER;
  let modules = modulesByProvider.get(provider);
  if (modules === undefined) modulesByProvider.set(provider, (modules = new Modules(provider)));
  return modules;
}

function answerFor(source: string, provider: Provider | null): Answer {
  return modulesOf(provider).answer(source);
}

/** The modules whose descriptions have been read. The list grows. */
export function describedModules(provider: Provider | null): readonly string[] {
  return modulesOf(provider).described;
}

/**
 * The type of a module's namespace object, or null if its description is missing or broken. The
 * user's description replaces Rote's own.
 */
export function describeModule(source: string, provider: Provider | null): Type | null {
  const answer = answerFor(source, provider);
  return typeof answer === "string" ? null : answer;
}

/** What the user's description of a module, or one that it is an alias of, lists in `asWritten`. */
export function describedAsWritten(
  source: string,
  provider: Provider | null,
): readonly string[] | undefined {
  if (provider === null || answerFor(source, provider) === null) return undefined;
  return modulesByProvider.get(provider)!.asWritten.get(source);
}

/** As `describeModule`, and reports a broken description, which leaves the function as written. */
export function moduleType(source: string, unit: Unit<never>): Type | null {
  const answer = answerFor(source, unit.environment.moduleTypeProvider);
  if (typeof answer !== "string") return answer;
  if (!unit.skipped)
    unit.report(badModuleDescription, unit.target.node, { source, problem: answer });
  unit.skipped = true;
  return null;
}
