// For a package that Node cannot run: what its TypeScript declarations say that it has.
import { fileURLToPath } from "node:url";
import ts from "typescript";

const ENTRY = fileURLToPath(new URL("../large/entry.ts", import.meta.url));

const OPTIONS: ts.CompilerOptions = {
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  lib: ["lib.es2020.d.ts"],
  types: [],
};

/** An object with the module's declared exports, and the declared members of each. */
export function declared(source: string): object {
  const file = ts.resolveModuleName(source, ENTRY, OPTIONS, ts.sys).resolvedModule!
    .resolvedFileName;
  const program = ts.createProgram([file], OPTIONS);
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(file)!)!;
  const outline = (symbol: ts.Symbol): object => {
    const members = checker.getTypeOfSymbol(symbol).getProperties();
    // A function, so that it passes for whatever may be called.
    const value = (): void => {};
    for (const member of members) {
      Object.defineProperty(value, member.name, { get: () => outline(member) });
    }
    return value;
  };
  return outline(module);
}
