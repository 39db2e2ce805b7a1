import remapping, { type SourceMapInput } from "@jridgewell/remapping";
import type { SourceMap } from "@rote/compiler";
import { parse, type Node } from "acorn";
import { simple } from "acorn-walk";
import MagicString from "magic-string";
import { transform, type Transform } from "sucrase";
import { LOOP_CHECK, type Module } from "../preview/protocol.js";

/** The same files twice. */
export interface Programs {
  readonly uncompiled: readonly Module[];
  readonly compiled: readonly Module[];
}

function syntaxOf(name: string): Transform[] {
  if (name.endsWith(".ts")) return ["typescript"];
  return ["jsx", name.endsWith(".tsx") ? "typescript" : "flow"];
}

/** Starts each turn of each loop with a call that throws once it has run too long. */
function checkLoops(code: string): MagicString {
  const edited = new MagicString(code);
  function check({ body }: { body: Node }): void {
    edited.appendLeft(body.start, `{${LOOP_CHECK}();`).appendLeft(body.end, "}");
  }
  simple(parse(code, { ecmaVersion: "latest" }), {
    WhileStatement: check,
    DoWhileStatement: check,
    ForStatement: check,
    ForInStatement: check,
    ForOfStatement: check,
  });
  return edited;
}

/** `map` leads from `code` to the source, if they differ. */
export function runnable(name: string, code: string, map: SourceMap | null): Module {
  try {
    const plain = transform(code, {
      transforms: [...syntaxOf(name), "imports"],
      jsxRuntime: "automatic",
      production: true,
      disableESTransforms: true,
      filePath: name,
      sourceMapOptions: { compiledFilename: name },
    });
    const checked = checkLoops(plain.code);
    const steps = [checked.generateDecodedMap({ hires: "boundary" }), plain.sourceMap, map];
    const { mappings } = remapping(steps.filter(Boolean) as SourceMapInput[], () => null);
    return { name, code: checked.toString(), mappings: mappings as string };
  } catch (error) {
    // The compiler reads more than the preview can run, such as decorators and a top-level `await`.
    const message = `The preview cannot run ${name}: ${(error as Error).message}`;
    return { name, code: `throw new SyntaxError(${JSON.stringify(message)});`, mappings: "" };
  }
}
