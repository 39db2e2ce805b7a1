import { pathTo, type Pair } from "./compare.js";
import type { Renewal } from "./memory.js";
import { showBoth } from "./show.js";
import type { PackageFunction, Quote, Table } from "./table.js";

/** The part of Node's `process` that is used, where there is one. */
interface Process {
  readonly env?: Readonly<Record<string, string | undefined>>;
  getBuiltinModule?(name: string): { appendFileSync(file: string, text: string): void };
}

interface Host {
  readonly process?: Process;
  /** Set by the dev server's client. */
  readonly __roteSend?: (entry: object) => void;
  /** What a module has found before it came to set that. */
  __roteUnsent?: object[];
}

/** Tells `rote verify`, or the dev server, if either is listening. */
export type Log = (entry: object) => void;

export function openLog(): Log {
  const host = globalThis as Host;
  // A test may replace `process.env` later. Jest's sandbox has no `require` to offer.
  const file = host.process?.env?.ROTE_VERIFY_LOG;
  const append = file ? host.process?.getBuiltinModule?.("fs").appendFileSync : undefined;
  return (entry) => {
    try {
      if (append !== undefined) append(file!, `${JSON.stringify(entry)}\n`);
      else if (host.__roteSend) host.__roteSend(entry);
      else (host.__roteUnsent ??= []).push(entry);
    } catch {
      // A server may outlive the command that has started it.
    }
  };
}

/** The descriptions, by module, under which these functions run in each render. */
function descriptionsOf(functions: readonly PackageFunction[]): object {
  const modules = new Map<string, { kind: string; properties: Record<string, object> }>();
  for (const { source, name, isKnownModule } of functions) {
    if (source === null) continue;
    const base = isKnownModule ? { extends: { kind: "alias", module: source } } : {};
    if (!modules.has(source)) modules.set(source, { kind: "object", ...base, properties: {} });
    modules.get(source)!.properties[name] = {
      kind: "function",
      shows: "its result changes while its arguments do not",
      returnType: { kind: "type", name: "Any" },
    };
  }
  return Object.fromEntries(modules);
}

/** Why a value is stale, and what mends it. */
export interface Cause {
  readonly cause: string;
  readonly fix: string;
  readonly descriptions: object | null;
}

function byDirective(cause: string, name: string | null, otherwise: string): Cause {
  const fix = `Start the body of ${name === null ? otherwise : `\`${name}\``} with "use no memo".`;
  return { cause, fix, descriptions: null };
}

/** For a guard, or a call of `functions`, that has given another value than the cache holds. */
export function causeOfValue({ name }: Table, functions: readonly PackageFunction[]): Cause {
  const trusted = functions.map(({ source, name }) =>
    source === null ? `the global \`${name}\`` : `\`${name}\` from "${source}"`,
  );
  const cause =
    trusted.length === 0
      ? "No call that Rote trusted has changed, so something changes in place or reads hidden state."
      : `Rote trusted ${trusted.join(" and ")} to give the same result for the same arguments.`;
  if (functions.length === 0 || functions.some(({ source }) => source === null))
    return byDirective(cause, name, "the function");
  const descriptions = descriptionsOf(functions);
  const fix = `Add to \`environment.moduleTypeProvider\` in Rote's config: ${JSON.stringify(descriptions)}`;
  return { cause, fix, descriptions };
}

/** For a component that is skipped because of `renewal`, and has returned something new. */
export function causeOfSkip(renewal: Renewal | undefined): Cause {
  const cause =
    "Rote skips a child whose props and state are the same, but this one gets something new from elsewhere.";
  return byDirective(cause, renewal?.owner ?? null, "the function that renders it");
}

export function report(
  { file, name: owner }: Table,
  { code, line, column }: Quote,
  { cause, fix, descriptions }: Cause,
  difference: Pair,
  log: Log,
): void {
  const path = pathTo(difference);
  const [cached, fresh] = showBoth(difference.cached, difference.fresh);
  const message = `Rote would show a stale value at ${file ?? "(no file)"}:${line}:${column}: ${code}
  cached${path}: ${cached}
  fresh${path}:  ${fresh}
  ${cause}
  Fix: ${fix}`;
  const place = { file, line, column, owner, code, path };
  // The log comes first, since a suite may have `console.error` throw.
  log({ kind: "finding", ...place, cached, fresh, cause, fix, descriptions, message });
  console.error(message);
}
