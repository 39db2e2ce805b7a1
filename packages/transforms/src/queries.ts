import { Op, type Frame, type Instruction } from "@rote/hir";

/** Whether a function has, or is within a function that has, a directive such as "worklet". */
export function isUnderDirective(frame: Frame): boolean {
  for (let around: Frame | null = frame; around !== null; around = around.parent) {
    const { container } = around.body;
    const directives = container.type === "BlockStatement" ? container.directives : [];
    // The compiled function's own "use memo" and the like ask nothing of other tools.
    const isRoot = around.parent === null;
    if (directives.some(({ value }) => !isRoot || !value.value.startsWith("use "))) return true;
  }
  return false;
}

/** The name of a call's callee or an element's tag, without the object that it is read from. */
export function lastCalleeName({ op, name, operands }: Instruction): string {
  return op === Op.MethodCall || name !== "" ? name : (operands[0]?.name ?? "");
}
