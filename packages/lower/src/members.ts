import type {
  CallExpression,
  MemberExpression,
  Node,
  OptionalCallExpression,
  OptionalMemberExpression,
} from "@babel/types";
import { withoutCasts } from "@rote/edits";
import { Flag, Op, type Block, type Instruction } from "@rote/hir";
import { isJsxFactory } from "@rote/knowledge";
import { flagged, type Builder } from "./builder.js";
import { lowerElements, lowerExpression } from "./expressions.js";
import { dynamicScope, Refusal } from "./refusals.js";

type Member = MemberExpression | OptionalMemberExpression;
type Link = OptionalMemberExpression | OptionalCallExpression;

/** A property whose object and key have been evaluated. */
export interface MemberPlace {
  readonly node: Member;
  readonly object: Instruction;
  readonly name: string;
  readonly key: Instruction | null;
}

/** The name of a property, unless it has to be computed. A quoted one is `computed` in a member. */
export function staticKey(key: Node, computed: boolean): string | null {
  if (computed) return null;
  if (key.type === "Identifier") return key.name;
  if (key.type === "StringLiteral" || key.type === "NumericLiteral") return String(key.value);
  return key.type === "PrivateName" ? `#${key.id.name}` : null;
}

function isLink(node: Node): node is Link {
  return node.type === "OptionalMemberExpression" || node.type === "OptionalCallExpression";
}

export function isMember(node: Node): node is Member {
  return node.type === "MemberExpression" || node.type === "OptionalMemberExpression";
}

/** `end` is where a chain that evaluates more than property names goes when it stops short. */
export function lowerPlace(builder: Builder, node: Member, end: Block | null = null): MemberPlace {
  const object =
    node.type === "MemberExpression"
      ? lowerExpression(builder, node.object)
      : lowerChainPrefix(builder, node.object, end);
  if (node.optional === true) stopIfNullish(builder, object, "nullish", end);
  const name = staticKey(node.property, node.computed);
  if (name !== null) return { node, object, name, key: null };
  const key = lowerExpression(builder, node.property);
  if (end !== null) key.flags |= Flag.Conditional;
  return { node, object, name: "", key };
}

function chainFlags(node: Member): Flag {
  if (node.type === "MemberExpression") return Flag.None;
  return node.optional ? Flag.InChain | Flag.Optional : Flag.InChain;
}

export function readPlace(builder: Builder, { node, object, name, key }: MemberPlace): Instruction {
  const read =
    key === null
      ? builder.emit(Op.Property, node, [object], name)
      : builder.emit(Op.Index, node, [object, key]);
  return flagged(read, chainFlags(node));
}

export function writePlace(builder: Builder, place: MemberPlace, value: Instruction): Instruction {
  const { node, object, name, key } = place;
  return builder.emit(
    Op.SetProperty,
    node,
    key === null ? [object, value] : [object, value, key],
    name,
  );
}

function stopIfNullish(
  builder: Builder,
  test: Instruction,
  construct: string,
  end: Block | null,
): void {
  if (end === null) return;
  const rest = builder.newBlock();
  builder.branch(test, construct, end, rest);
  builder.enter(rest);
}

/** A link in the middle of a chain is not an expression: `(a?.b).c` differs from `a?.b.c`. */
function lowerChainPrefix(builder: Builder, node: Node, end: Block | null): Instruction {
  const inner = withoutCasts(node);
  if (!isLink(inner)) return lowerExpression(builder, inner);
  const first = builder.nextId;
  builder.descend(inner);
  const link = lowerLink(builder, inner, end);
  builder.ascend();
  return builder.adopt(link, first);
}

function lowerLink(builder: Builder, node: Link | CallExpression, end: Block | null): Instruction {
  return node.type === "OptionalMemberExpression"
    ? readPlace(builder, lowerPlace(builder, node, end))
    : lowerCall(builder, node, end);
}

function onlyReadsNames(chain: Node): boolean {
  let node = chain;
  while (node.type === "OptionalMemberExpression" && !node.computed)
    node = withoutCasts(node.object);
  return !isLink(node);
}

export function lowerChain(builder: Builder, node: Link): Instruction {
  if (onlyReadsNames(node)) return lowerLink(builder, node, null);
  const first = builder.nextId;
  const end = builder.newBlock();
  const last = builder.adopt(lowerLink(builder, node, end), first);
  builder.continueIn(end);
  return builder.emit(Op.Select, node, [last], "?.");
}

export function lowerCall(
  builder: Builder,
  node: CallExpression | OptionalCallExpression,
  end: Block | null,
): Instruction {
  const callee = withoutCasts(node.callee);
  if (callee.type === "Import")
    return builder.emit(Op.Opaque, node, lowerElements(builder, node.arguments, []));
  const place = isMember(callee) ? lowerCalleePlace(builder, callee, end) : null;
  const first =
    place?.object ??
    (end === null ? lowerExpression(builder, callee) : lowerChainPrefix(builder, callee, end));
  if (first.op === Op.Global && first.name === "eval" && place === null) {
    throw new Refusal(dynamicScope, node);
  }
  if (first.op === Op.Global) {
    const { source, imported } = first.binding;
    if (source !== null && isJsxFactory(source, place?.name ?? imported)) builder.noteElement();
  }
  const optional = node.type === "OptionalCallExpression" && node.optional;
  if (optional) stopIfNullish(builder, first, place === null ? "nullish" : "method", end);
  const operands = lowerElements(builder, node.arguments, [first]);
  if (end !== null) for (const argument of operands.slice(1)) argument.flags |= Flag.Conditional;
  const call = emitCall(builder, node, place, operands);
  if (end !== null) call.flags |= optional ? Flag.InChain | Flag.OptionalCall : Flag.InChain;
  return call;
}

/** In `(a?.[k])()` the chain ends before the call, which still gets `a` as `this`. */
function lowerCalleePlace(builder: Builder, callee: Member, end: Block | null): MemberPlace {
  if (end !== null || !isLink(callee)) return lowerPlace(builder, callee, end);
  const ownEnd = builder.newBlock();
  const place = lowerPlace(builder, callee, ownEnd);
  builder.join(ownEnd);
  return place;
}

/** `operands` holds the receiver or the callee, then the arguments. */
export function emitCall(
  builder: Builder,
  node: Node,
  place: MemberPlace | null,
  operands: Instruction[],
): Instruction {
  if (place === null) return builder.emit(Op.Call, node, operands);
  if (place.key !== null) operands.push(place.key);
  return flagged(builder.emit(Op.MethodCall, node, operands, place.name), chainFlags(place.node));
}
