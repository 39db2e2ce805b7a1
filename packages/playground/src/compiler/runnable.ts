import remapping, { type SourceMapInput } from "@jridgewell/remapping";
import type { SourceMap } from "@rote/compiler";
import { parse, type Node } from "acorn";
import { simple } from "acorn-walk";
import MagicString from "magic-string";
import { transform, type Transform } from "sucrase";
import { PROBES, type Module } from "../preview/protocol.js";

/** The same files twice. */
export interface Programs {
  readonly uncompiled: readonly Module[];
  readonly compiled: readonly Module[];
}

function syntaxOf(name: string): Transform[] {
  if (name.endsWith(".ts")) return ["typescript"];
  return ["jsx", name.endsWith(".tsx") ? "typescript" : "flow"];
}

/** Lets the preview stop a loop, and place whatever is thrown. */
function addProbes(code: string): MagicString {
  const edited = new MagicString(code);
  function check({ body }: { body: Node }): void {
    edited.appendLeft(body.start, `{${PROBES}.turn();`).appendLeft(body.end, "}");
  }
  simple(parse(code, { ecmaVersion: "latest" }), {
    WhileStatement: check,
    DoWhileStatement: check,
    ForStatement: check,
    ForInStatement: check,
    ForOfStatement: check,
    ThrowStatement({ argument: { start, end } }) {
      edited.appendLeft(start, ` ${PROBES}.thrown((`).appendLeft(end, "))");
    },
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
    const probed = addProbes(plain.code);
    const steps = [probed.generateDecodedMap({ hires: "boundary" }), plain.sourceMap, map];
    const { mappings } = remapping(steps.filter(Boolean) as SourceMapInput[], () => null);
    return { name, code: probed.toString(), mappings: mappings as string };
  } catch (error) {
    // The compiler reads more than the preview can run, such as decorators and a top-level `await`.
    const message = `The preview cannot run ${name}: ${(error as Error).message}`;
    return { name, code: `throw new SyntaxError(${JSON.stringify(message)});`, mappings: "" };
  }
}
