import type { Node } from "@babel/types";
import { Flag, Op, type Instruction } from "@rote/hir";

const PRIMITIVE_ANNOTATION =
  /^(TS(String|Number|Boolean|BigInt|Null|Undefined)Keyword|TS(Template)?LiteralType|(String|Number|Boolean)(Literal)?TypeAnnotation)$/;

function annotationOn(node: Node | null | undefined): Node | null {
  const annotation = (node as { typeAnnotation?: Node | null } | null)?.typeAnnotation ?? null;
  const isWrapper =
    annotation?.type === "TSTypeAnnotation" || annotation?.type === "TypeAnnotation";
  return isWrapper ? annotationOn(annotation) : annotation;
}

/** The member of an inline object type: `{ table }: { table: Table<User> }`. */
function annotationOfMember({ name, operands }: Instruction): Node | null {
  const object = operands[0]!;
  const owner = object.op === Op.Param ? annotationOn(object.node) : null;
  if (owner?.type !== "TSTypeLiteral") return null;
  return annotationOn(
    owner.members.find(
      (member) => "key" in member && "name" in member.key && member.key.name === name,
    ),
  );
}

/** The TypeScript or Flow type written for the variable that a store declares, or as its cast. */
export function annotationOf(store: Instruction): Node | null {
  const own = annotationOn(store.node);
  if (own !== null) return own;
  const value = store.operands[0]!;
  if (value.op === Op.Property && value.has(Flag.Pattern)) return annotationOfMember(value);
  const { node, head } = store.statement;
  const isInitializer = head === value && node.type === "VariableDeclaration";
  return isInitializer ? annotationOn(node.declarations[0]!.init) : null;
}

export function isPrimitiveAnnotation(annotation: Node): boolean {
  if (annotation.type === "TSUnionType" || annotation.type === "UnionTypeAnnotation") {
    return annotation.types.every(isPrimitiveAnnotation);
  }
  return PRIMITIVE_ANNOTATION.test(annotation.type);
}
