// Compares the built declarations with the reports in api/. `pnpm api:update` rewrites those.
import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { PACKAGES } from "../support/pack.js";
import { CHECKOUT } from "../support/run.js";

const LIBRARIES = PACKAGES.filter(
  ({ folder, manifest }) => folder !== CHECKOUT && manifest.exports,
);

const declarationsOf = ({ folder, manifest }) =>
  Object.entries(manifest.exports)
    .filter(([, target]) => target.import)
    .map(([path, target]) => [manifest.name + path.slice(1), join(folder, target.import.types)]);

const program = ts.createProgram(
  LIBRARIES.flatMap(declarationsOf).map(([, file]) => file),
  { module: ts.ModuleKind.NodeNext, noLib: true, types: [] },
);
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });

const resolve = (symbol) =>
  symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
const statementOf = (node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node);

/** The names that each entry exports, and then the package's own declarations that they reach. */
function report(library) {
  const dist = join(library.folder, "dist").replaceAll("\\", "/");
  const reached = new Map();
  const reach = (symbol) => {
    for (const node of resolve(symbol).declarations?.map(statementOf) ?? []) {
      const file = node.getSourceFile();
      if (node.parent !== file || !file.fileName.startsWith(dist) || reached.has(node)) continue;
      reached.set(node, {
        name: resolve(symbol).name,
        text: printer.printNode(ts.EmitHint.Unspecified, node, file),
      });
      visit(node);
    }
  };
  const visit = (node) => {
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    if (symbol) reach(symbol);
    ts.forEachChild(node, visit);
  };
  const entries = declarationsOf(library).map(([specifier, file]) => {
    const symbols = checker.getExportsOfModule(
      checker.getSymbolAtLocation(program.getSourceFile(file)),
    );
    symbols.forEach(reach);
    return `${specifier} exports:\n${symbols
      .map(({ name }) => `    ${name}`)
      .sort()
      .join("\n")}`;
  });
  const declarations = [...reached.values()].map(({ name, text }) => `${name}\0${text}`).sort();
  return `${[...entries, ...declarations.map((entry) => entry.split("\0")[1])].join("\n\n")}\n`;
}

test.each(LIBRARIES.map((library) => [library.manifest.name, library]))(
  "%s",
  async (name, library) => {
    await expect(report(library)).toMatchFileSnapshot(
      join(CHECKOUT, "api", `${name.split("/")[1]}.txt`),
    );
  },
);
