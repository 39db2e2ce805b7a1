import type { ArrayExpression } from "@babel/types";
import { pathText, type DependencyList, type Instruction, type Unit } from "@rote/hir";
import type { Suggestion } from "@rote/pipeline";

/** The list's elements, unless parentheses or holes make their offsets unfit for editing. */
function elementsOf(list: Instruction): NonNullable<ArrayExpression["elements"][number]>[] | null {
  const { elements } = list.node as ArrayExpression;
  const plain = elements.filter((node) => node !== null && !node.extra?.parenthesized);
  return plain.length === elements.length ? (plain as NonNullable<(typeof plain)[number]>[]) : null;
}

/** Adds what is missing, each path cut to what the render can read without throwing. */
export function suggestAdding(
  { call, list, missing }: Pick<DependencyList, "call" | "list" | "missing">,
  unit: Unit<"paths">,
): Suggestion[] {
  const elements = list && elementsOf(list);
  const declaredLater = missing.some(({ variable }) => variable.node.start! > call.node.start!);
  if (!elements || declaredLater) return [];
  const paths = unit.get("paths");
  const names = [
    ...new Set(missing.map((path) => pathText(paths.safePrefix(path, list.block, list.first)))),
  ];
  const added = names.join(", ");
  const last = elements.at(-1);
  const start = last?.end ?? list.node.start! + 1;
  const text = last === undefined ? added : `, ${added}`;
  return [{ description: `Add ${added} to the list`, start, end: start, text }];
}

export function suggestRemoving(
  entry: Instruction,
  name: string,
  list: Instruction | null,
): Suggestion[] {
  const elements = list && elementsOf(list);
  if (!elements) return [];
  const index = list.operands.indexOf(entry);
  const previous = elements[index - 1];
  const start = previous?.end ?? elements[index]!.start!;
  const end = previous ? elements[index]!.end! : (elements[1]?.start ?? list.node.end! - 1);
  return [{ description: `Remove ${name} from the list`, start, end, text: "" }];
}
