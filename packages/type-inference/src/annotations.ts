import type { Node } from "@babel/types";
import { Flag, Op, type Instruction } from "@rote/hir";
import { annotatedObjectReason } from "@rote/knowledge";
import type { ModuleContext } from "@rote/pipeline";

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

/** Why a value of the annotated type changes in place, if it is a known library's. */
export function libraryOfAnnotation(annotation: Node): string | null {
  if (annotation.type !== "TSTypeReference" || annotation.typeName.type !== "Identifier")
    return null;
  const { name } = annotation.typeName;
  const isGeneric = "typeArguments" in annotation || Boolean(annotation.typeParameters);
  return annotatedObjectReason(name, isGeneric);
}

/**
 * The members of a parameter's type that are a known library's, with the reasons. The name ""
 * stands for the parameter itself. Follows the interfaces and aliases that the module declares.
 */
export function librariesOfParameter(
  { node }: Instruction,
  module: ModuleContext,
): Map<string, string> | null {
  const annotation = annotationOn(node.type === "AssignmentPattern" ? node.left : node);
  if (annotation === null) return null;
  let found: Map<string, string> | null = null;
  const types = new Set([annotation]);
  for (const type of types) {
    const declared =
      type.type === "TSTypeReference" && type.typeName.type === "Identifier"
        ? module.typeNamed(type.typeName.name)
        : null;
    const whole = declared === null ? libraryOfAnnotation(type) : null;
    if (whole !== null) return new Map([["", whole]]);
    if (declared !== null)
      types.add(
        declared.type === "TSInterfaceDeclaration" ? declared.body : annotationOn(declared)!,
      );
    else if (type.type === "TSIntersectionType") for (const part of type.types) types.add(part);
    else if (type.type === "TSInterfaceBody" || type.type === "TSTypeLiteral") {
      for (const member of type.type === "TSTypeLiteral" ? type.members : type.body) {
        if (member.type !== "TSPropertySignature" || member.key.type !== "Identifier") continue;
        const memberType = annotationOn(member);
        const reason = memberType && libraryOfAnnotation(memberType);
        if (reason) (found ??= new Map()).set(member.key.name, reason);
      }
    }
  }
  return found;
}
