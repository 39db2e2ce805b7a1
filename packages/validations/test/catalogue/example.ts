export interface Example {
  readonly failing: string;
  readonly fixed: string;
  /** Options that the failing example needs, and the fixed one too unless it has its own. */
  readonly options?: object;
  readonly fixedOptions?: object;
  /** Stands for a failing example that is too long to print. */
  readonly shown?: string;
  /** Stands for options that JSON cannot show. */
  readonly note?: string;
  /** Syntax that only a Babel configuration can turn on. */
  readonly parserPlugins?: readonly string[];
}

export function pair(failing: string, fixed: string, environment?: object): Example {
  return { failing, fixed, options: environment && { environment } };
}

/** The fixed example is the failing one with each `from` replaced by `to`. */
export function edit(failing: string, from: string, to: string, environment?: object): Example {
  return pair(failing, failing.replaceAll(from, to), environment);
}
