import type { Node } from "@babel/types";
import type { Code } from "../code.js";

/** Generated nodes have no position. */
export function isUsers(code: Code): code is Node & { start: number } {
  return typeof (code as Node).start === "number";
}

export function isStatement({ type }: Code): boolean {
  return type.endsWith("Statement") || type.endsWith("Declaration") || type === "Statements";
}

/** The statements of a node that holds a list of them. */
export function statementsOf(node: Node): readonly Node[] | null {
  switch (node.type) {
    case "Program":
    case "BlockStatement":
    case "StaticBlock":
    case "TSModuleBlock":
      return node.body;
    case "SwitchCase":
      return node.consequent;
    default:
      return null;
  }
}

/** The user's statements that generated statements hold. */
export function keptStatements(codes: readonly Code[], kept = new Set<Code>()): Set<Code> {
  for (const code of codes) {
    if (code.type === "Original") kept.add(code.node);
    else if (isUsers(code)) kept.add(code);
    else keptStatements(nestedStatements(code), kept);
  }
  return kept;
}

function nestedStatements(code: Code): readonly Code[] {
  switch (code.type) {
    case "Statements":
    case "BlockStatement":
      return code.body;
    case "LabeledStatement":
      return [code.body];
    case "IfStatement":
      return code.alternate == null ? [code.consequent] : [code.consequent, code.alternate];
    default:
      return [];
  }
}

/** Whether an expression directly in `parent` needs braces, unless it is an element. */
export function holdsJsx({ type }: Node): boolean {
  return type === "JSXElement" || type === "JSXFragment" || type === "JSXAttribute";
}

export function isJsx({ type }: Code): boolean {
  return type.startsWith("JSX");
}

/** Comments that tools look for at the top of a file, so that nothing may be put before them. */
export const FILE_COMMENT =
  /@(?:jsx|flow|noflow|ts-nocheck|ts-check|preserve|file|module)|<reference|eslint-disable(?!-)|ignore file|copyright|licen[cs]e|^(?:\/\*)?!/i;

/** The index just after the last item that starts before `position`. Holes are passed over. */
export function firstFrom(
  items: readonly ({ start?: number | null } | null)[],
  position: number,
): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    let probe = middle;
    while (probe < high && items[probe] === null) probe++;
    if (probe < high && items[probe]!.start! < position) low = probe + 1;
    else high = middle;
  }
  return low;
}
