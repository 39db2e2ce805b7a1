// Until V8 optimizes a function, each step of a `for…of` allocates, and optimizing the loop takes it
// much longer than an indexed one. A build spends its first seconds there, so the adapter's bundle
// has indexed loops wherever the type checker says that a loop runs over an array.
import { dirname, resolve } from "node:path";
import ts from "typescript";

function isArray(type, checker) {
  if (type.isUnion()) return type.types.every((member) => isArray(member, checker));
  return checker.isArrayType(type) || checker.isTupleType(type);
}

/** The text of a file, with the same lines. */
export function withIndexedLoops(file, checker) {
  const edits = [];
  const visit = (node) => {
    if (ts.isForOfStatement(node) && isArray(checker.getTypeAtLocation(node.expression), checker)) {
      const { initializer, expression, statement } = node;
      const [array, index] = [`array$${edits.length}`, `index$${edits.length}`];
      const head = `, ${index} = 0; ${index} < ${array}.length; ${index}++)`;
      const item = `${initializer.getText()} = ${array}[${index}];`;
      edits.push([initializer.getStart(), expression.getStart(), `let ${array} = `]);
      edits.push([expression.end, statement.pos, `${head} { ${item}`]);
      edits.push([statement.end, statement.end, " }"]);
    }
    ts.forEachChild(node, visit);
  };
  visit(file);
  return edits
    .sort(([a], [b]) => b - a)
    .reduce(
      (text, [start, end, added]) => text.slice(0, start) + added + text.slice(end),
      file.text,
    );
}

/** An esbuild plugin for the sources that `entry` reaches. */
export function indexedLoops(entry, tsconfig) {
  let program;
  const load = () => {
    const { config } = ts.readConfigFile(tsconfig, ts.sys.readFile);
    const folder = dirname(resolve(tsconfig));
    const { options } = ts.parseJsonConfigFileContent(config, ts.sys, folder);
    return ts.createProgram([resolve(entry)], { ...options, types: [], lib: ["lib.es2023.d.ts"] });
  };
  return {
    name: "indexed-loops",
    setup(build) {
      build.onLoad({ filter: /\.ts$/ }, ({ path }) => {
        const file = (program ??= load()).getSourceFile(path);
        return file && { contents: withIndexedLoops(file, program.getTypeChecker()), loader: "ts" };
      });
    },
  };
}
