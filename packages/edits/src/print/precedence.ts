import type { Node } from "@babel/types";
import type { Code } from "../code.js";

/** How tightly an expression holds together. The steps are coarse: doubt adds parentheses. */
export enum Precedence {
  Sequence,
  Assignment,
  Binary,
  Unary,
  /** An optional chain, which parentheses would end. */
  Chain,
  Call,
  Name,
}

export function precedenceOf({ type }: Code): Precedence {
  switch (type) {
    case "Identifier":
      return Precedence.Name;
    case "SequenceExpression":
    case "TypeCastExpression":
      return Precedence.Sequence;
    case "AssignmentExpression":
    case "ArrowFunctionExpression":
    case "ConditionalExpression":
    case "YieldExpression":
      return Precedence.Assignment;
    case "BinaryExpression":
    case "LogicalExpression":
    case "TSAsExpression":
    case "TSSatisfiesExpression":
    case "TSInstantiationExpression":
      return Precedence.Binary;
    case "UnaryExpression":
    case "UpdateExpression":
    case "AwaitExpression":
    case "TSTypeAssertion":
    case "TSNonNullExpression":
    case "NewExpression": // (new A).b
    case "NumericLiteral": // (1).toFixed()
      return Precedence.Unary;
    case "OptionalMemberExpression":
    case "OptionalCallExpression":
      return Precedence.Chain;
    default:
      return Precedence.Call;
  }
}

/** The lowest precedence that can stand without parentheses where `child` is. */
export function precedenceIn(parent: Node, child: Code): Precedence {
  switch (parent.type) {
    case "MemberExpression":
      return parent.object === child ? Precedence.Call : Precedence.Assignment;
    case "OptionalMemberExpression":
      return parent.object === child ? Precedence.Chain : Precedence.Assignment;
    case "CallExpression":
      return parent.callee === child ? Precedence.Call : Precedence.Assignment;
    case "OptionalCallExpression":
      return parent.callee === child ? Precedence.Chain : Precedence.Assignment;
    case "ConditionalExpression":
      return parent.test === child ? Precedence.Binary : Precedence.Assignment;
    case "BinaryExpression":
      return parent.operator === "**" ? Precedence.Chain : Precedence.Unary;
    case "LogicalExpression":
    case "UnaryExpression":
    case "AwaitExpression":
    case "TSAsExpression":
    case "TSSatisfiesExpression":
    case "TSTypeAssertion":
    case "TypeCastExpression":
      return Precedence.Unary;
    case "TSNonNullExpression":
      return Precedence.Chain;
    case "TaggedTemplateExpression":
    case "TSInstantiationExpression":
    case "UpdateExpression":
    case "ClassDeclaration":
    case "ClassExpression":
      return Precedence.Call;
    default:
      return Precedence.Assignment;
  }
}
