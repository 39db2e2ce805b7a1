import { pathTo, type Pair } from "./compare.js";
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

/** Reports that `place`, a guard or a call of `functions`, has given another value than the cache holds. */
export function report(
  table: Table,
  { code, line, column }: Quote,
  functions: readonly PackageFunction[],
  difference: Pair,
  log: Log,
): void {
  const { file, name: owner } = table;
  const path = pathTo(difference);
  const [cached, fresh] = showBoth(difference.cached, difference.fresh);
  const trusted = functions.map(({ source, name }) =>
    source === null ? `the global \`${name}\`` : `\`${name}\` from "${source}"`,
  );
  const cause =
    trusted.length === 0
      ? "No call that Rote trusted has changed, so something changes in place or reads hidden state."
      : `Rote trusted ${trusted.join(" and ")} to give the same result for the same arguments.`;
  const canDescribe = functions.length > 0 && functions.every(({ source }) => source !== null);
  const descriptions = canDescribe ? descriptionsOf(functions) : null;
  const fix = canDescribe
    ? `Add to \`environment.moduleTypeProvider\` in Rote's config: ${JSON.stringify(descriptions)}`
    : `Start the body of ${owner === null ? "the function" : `\`${owner}\``} with "use no memo".`;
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
