import { ANY_DEPTH, Op, type Frame, type Origin, type Part } from "@rote/hir";
import { OWN_PROPS } from "@rote/knowledge";

/** What a caller of `frame` knows an origin as. Empty if it is none of the operands. */
export function partsOf({ root, path }: Origin, frame: Frame): Part[] {
  if (root.op !== Op.Param) {
    if (root.variable?.frame !== frame || root.name !== "this") return [];
    const isProps = path[0] === OWN_PROPS && "kind" in frame.node;
    return isProps
      ? [
          { operand: 0, path },
          { operand: 1, path: path.slice(1) },
        ]
      : [{ operand: 0, path }];
  }
  if (root.frame !== frame) return [];
  const operand = (root.constant as number) + 1;
  if (root.node.type !== "RestElement") return [{ operand, path }];
  return path.length === 0
    ? []
    : [{ operand, path: path[0] === ANY_DEPTH ? path : path.slice(1), isRest: true }];
}

/** More parts than this are told as whole operands. */
const MAX_PARTS = 48;

/** Without repeats, and few. */
export function distinctParts<Each extends Part>(parts: readonly Each[]): Each[] {
  const distinct = (all: readonly Each[]): Each[] => [
    ...new Map(all.map((part) => [JSON.stringify(part), part])).values(),
  ];
  const exact = distinct(parts);
  return exact.length <= MAX_PARTS
    ? exact
    : distinct(exact.map((part) => ({ ...part, path: [ANY_DEPTH] })));
}
