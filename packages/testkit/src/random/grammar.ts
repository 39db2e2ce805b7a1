import { BOARD_FRAGMENTS } from "./boards.js";
import { fitsOwner, FROZEN, useBinding, type Context, type Region } from "./context.js";
import { Cut, type Dice } from "./dice.js";
import { EXPRESSIONS, generic } from "./expressions.js";
import { HANDLER_FRAGMENTS } from "./handlers.js";
import { LIST_FRAGMENTS } from "./lists.js";
import { LITERALS, type Production } from "./productions.js";
import { SCREEN_FRAGMENTS } from "./screens.js";
import { STATEMENTS } from "./statements.js";
import { Template } from "./template.js";

/** Pieces of text that only their own productions can give: no variable or wrapper stands for one. */
const FRAGMENTS = {
  ...LIST_FRAGMENTS,
  ...BOARD_FRAGMENTS,
  ...HANDLER_FRAGMENTS,
  ...SCREEN_FRAGMENTS,
};

const NESTING_HOLE = /#(block|body|cb|pure|later|steady|counted|handler|action|hoisted|param)/;

/** Fills the first production, in a weighted random order, whose holes can all be filled. */
export function expand(
  context: Context,
  dice: Dice,
  productions: readonly Production[],
  kind: string,
): string | null {
  const ranked = dice.rank(
    [...productions.entries()],
    ([index]) => index,
    ([, [weight, text]]) => weight * context.shared.taste(text),
  );
  for (const [, [, text, ...needs]] of ranked) {
    if (!needs.every((tag) => context.tags.has(tag))) continue;
    if (context.exit.returned && needs.includes("hooks")) continue;
    if (context.depth <= 0 && NESTING_HOLE.test(text)) continue;
    const template = new Template({ ...context, depth: context.depth - 1 }, dice.part());
    const filled = template.fill(text);
    if (filled === null) continue;
    return dice.cut === Cut.Unwrap ? (template.firstOf(kind) ?? filled) : filled;
  }
  return null;
}

/** The chance of a variable, where there is one, at this distance from the deepest level. */
function leafChance({ depth }: Context, type: string): number {
  if (depth <= 0) return 100;
  return type === "el" || type === "item" ? 20 : 65 - 8 * depth;
}

export function expression(context: Context, dice: Dice, type: string): string {
  if (dice.cut === Cut.Drop) return LITERALS[type]!;
  const fragments = FRAGMENTS[type];
  if (fragments !== undefined) {
    return (context.depth < -2 ? null : expand(context, dice, fragments, type)) ?? LITERALS[type]!;
  }
  if (dice.chance(leafChance(context, type)) || dice.cut === Cut.Leaf) {
    const found = useBinding(
      context,
      dice,
      (each) => each.type === type && fitsOwner(context, each),
    );
    if (found !== undefined) return found.text;
  }
  if (context.depth < -1 || dice.cut === Cut.Leaf) return LITERALS[type]!;
  const productions = [...(EXPRESSIONS[type] ?? []), ...(context.depth > 0 ? generic(type) : [])];
  return expand(context, dice, productions, type) ?? LITERALS[type]!;
}

/** Where a statement's new variables go. */
function pickOwner({ writable, mixed }: Context, dice: Dice): Region {
  const owner = dice.pick([...writable, ...writable, FROZEN, mixed]);
  return owner.sealed ? FROZEN : owner;
}

export function statements(
  context: Context,
  dice: Dice,
  count: number,
  productions = STATEMENTS,
): string {
  let text = "";
  for (let index = 0; index < count; index++) {
    const part = dice.part();
    if (part.cut === Cut.Drop) continue;
    const owner = pickOwner(context, part);
    text += `${expand({ ...context, owner }, part, productions, "block") ?? ""}\n`;
  }
  return text;
}
