/**
 * A program before it is laid out in files. In its text, `$name` is a name that may be renamed, and
 * `READ(value)` and `WRITE(value)` stand for the operations on the value that the program is about.
 */
export interface Sketch {
  /** The choices that made it, for a test's title. */
  readonly traits: readonly string[];
  /** Top-level declarations. One of them is the component `$Root`. */
  readonly declarations: readonly string[];
  /** Expressions, in which `@` is the value. */
  readonly read: string;
  readonly write: string;
  /** The module's variable that holds the value, if one does. */
  readonly variable: string | null;
}

export const NAME = /\$\w+/g;

/** The name that a declaration declares. */
export function nameOf(declaration: string): string {
  return declaration.match(NAME)![0];
}

export function namesIn(text: string): string[] {
  return [...new Set(text.match(NAME))];
}

/** The declarations, with the operations written out. */
export function expand({ declarations, read, write }: Sketch): string[] {
  return declarations.map((text) =>
    text.replace(/(READ|WRITE)\(([^()]*)\)/g, (_all, operation: string, value: string) =>
      (operation === "READ" ? read : write).replaceAll("@", () => value),
    ),
  );
}
