export interface SourceFile {
  /** Stays with the file when it is renamed. */
  readonly id: number;
  readonly name: string;
  readonly source: string;
}

export type FileText = Omit<SourceFile, "id">;

export const MAX_FILES = 20;
export const FILE_NAME = /^[\p{L}\p{N}_$][\p{L}\p{M}\p{N}_$.-]{0,59}\.[jt]sx?$/u;

export function numbered(files: readonly FileText[]): SourceFile[] {
  return files.map(({ name, source }, id) => ({ id, name, source }));
}

/** Why a file cannot have this name beside the others, or "" if it can. */
export function objectionTo(name: string, others: readonly FileText[]): string {
  if (others.some((other) => other.name === name)) return `There is already a file ${name}.`;
  if (FILE_NAME.test(name)) return "";
  return "Use up to 60 letters, digits, dots or dashes, and then .tsx, .ts, .jsx or .js.";
}

/** The files are in one folder. As in TypeScript, `./a.js` can mean `a.ts`. */
export function resolveImport<File extends { readonly name: string }>(
  specifier: string,
  files: readonly File[],
): File | undefined {
  const paths = [
    ...["", ".tsx", ".ts", ".jsx", ".js"].map((extension) => specifier + extension),
    ...[".ts", ".tsx"].map((extension) => specifier.replace(/\.jsx?$/, extension)),
  ];
  return paths.map((path) => files.find(({ name }) => `./${name}` === path)).find(Boolean);
}
