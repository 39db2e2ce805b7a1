import type { FunctionDeclaration } from "@babel/types";
import { Flag, Op, type Instruction } from "@rote/hir";
import { PERHAPS_LOCAL } from "./bindings.js";
import type { Builder } from "./builder.js";

/**
 * In sloppy mode, a function that a block declares is also a `var` of the function around it:
 *   if (wide) { function pad() {} } return pad();
 * Only the host knows which mode a file runs in. So where such a name is used outside its block, the
 * declaration stays as written and the name may mean something else in every render.
 */
export function exposeBlockFunctions({ fn, blockFunctions }: Builder): void {
  const declarations = new Map<string, Instruction[]>();
  for (const creation of blockFunctions) {
    const { name } = (creation.node as FunctionDeclaration).id!;
    if (!declarations.get(name)?.push(creation)) declarations.set(name, [creation]);
  }
  for (const instruction of fn.instructions) {
    const namesakes = instruction.op === Op.Global ? declarations.get(instruction.name) : undefined;
    if (namesakes === undefined) continue;
    instruction.payload = PERHAPS_LOCAL;
    for (const creation of namesakes.splice(0)) creation.flags |= Flag.Anchored;
  }
}
