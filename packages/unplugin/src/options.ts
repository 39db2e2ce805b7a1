import { OptionError, resolveOptions, type HostOptions } from "@rote/babel-adapter";

/** A glob, relative to the project's root, or a regular expression for the absolute path. */
export type Pattern = string | RegExp;

export interface Options extends HostOptions {
  /** Compile only the scripts that match. */
  include?: Pattern | readonly Pattern[] | undefined;
  exclude?: Pattern | readonly Pattern[] | undefined;
  /** Print one line after a build. On by default. */
  summary?: boolean | undefined;
}

function checkPatterns(name: string, given: unknown): void {
  const isPattern = (value: unknown): boolean =>
    typeof value === "string" || value instanceof RegExp;
  if (given == null || [given].flat().every(isPattern)) return;
  throw new OptionError(
    `The option \`${name}\` must be a glob, a regular expression or an array of them.`,
  );
}

/** The options that the compiler itself takes. Throws if any option is wrong. */
export function compilerOptionsOf(options: Options): HostOptions {
  const { include, exclude, summary, ...compiler } = options;
  checkPatterns("include", include);
  checkPatterns("exclude", exclude);
  if (typeof (summary ?? true) !== "boolean") {
    throw new OptionError("The option `summary` must be true or false.");
  }
  resolveOptions(compiler);
  return compiler;
}
