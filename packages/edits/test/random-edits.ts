import { code, walk } from "@rote/edits";
import { guard, step } from "./routes.js";

const VALUE_KEYS = {
  ArrayExpression: ["elements"],
  ArrowFunctionExpression: ["body"],
  AssignmentExpression: ["right"],
  AssignmentPattern: ["right"],
  AwaitExpression: ["argument"],
  BinaryExpression: ["left", "right"],
  CallExpression: ["callee", "arguments"],
  ClassProperty: ["value"],
  ConditionalExpression: ["test", "consequent", "alternate"],
  ExpressionStatement: ["expression"],
  IfStatement: ["test"],
  JSXElement: ["children"],
  JSXExpressionContainer: ["expression"],
  LogicalExpression: ["left", "right"],
  MemberExpression: ["object"],
  NewExpression: ["callee", "arguments"],
  ReturnStatement: ["argument"],
  SequenceExpression: ["expressions"],
  SpreadElement: ["argument"],
  TaggedTemplateExpression: ["tag"],
  TemplateLiteral: ["expressions"],
  TSAsExpression: ["expression"],
  VariableDeclarator: ["init"],
};
const NOT_A_VALUE = /^(Block|Spread|Super|Import$|Private|JSX(Text|Empty|Expr|Spread))/;

function valuesOf(node) {
  const values =
    node.type === "ObjectExpression"
      ? node.properties.map((property) => property.value)
      : (VALUE_KEYS[node.type] ?? []).flatMap((key) => node[key]);
  return values.filter((value) => value && !NOT_A_VALUE.test(value.type));
}

const WRAPPERS = [
  guard,
  (value) => code.member(value, "p"),
  (value) => code.call(value, []),
  (value) => code.unary("-", value),
  (value) => code.strictEquals(value, code.literal(-1)),
  (value) => code.conditional(value, code.literal(1), code.literal("s")),
  (value) => code.sequence([code.literal(0), value]),
  (value) => code.array([value]),
  (value) => value,
];

/** Edits of every kind, all over a program. They drop nothing, so every comment must survive. */
export function randomEdits(seed: number) {
  return ({ edits, program }) => {
    let state = seed;
    const below = (limit: number) => (state = (state * 48271) % 2147483647) % limit;
    walk(program, (node) => {
      for (const value of valuesOf(node)) {
        while (below(4) === 0) edits.replace(value, WRAPPERS[below(WRAPPERS.length)]);
      }
      if (/^(Expression|Return|If)Statement$/.test(node.type) && below(4) === 0) {
        edits.replace(node, (current) => code.statements([step("before"), current]));
      }
      if (node.type === "ArrowFunctionExpression") {
        if (below(3) === 0) edits.leadingParams.set(node, code.identifier("$first"));
        if (node.body.type !== "BlockStatement" && below(2) === 0) {
          edits.arrowBodies.set(node, [code.returnStatement(node.body)]);
        }
      }
      const list =
        node.type === "SwitchCase" ? node.consequent : node.type === "BlockStatement" && node.body;
      if (list && below(2) === 0) {
        const cut = below(list.length + 1);
        const guarded = code.ifStatement(code.identifier("miss"), code.block(list.slice(0, cut)));
        edits.statementLists.set(
          node,
          below(2) ? [guarded, ...list.slice(cut)] : list.toReversed(),
        );
      }
    });
  };
}
