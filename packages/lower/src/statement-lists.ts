import type { Node } from "@babel/types";
import { forEachBoundName } from "@rote/edits";
import { appended, ListKind, Statement, StatementList, VariableKind } from "@rote/hir";
import type { Builder } from "./builder.js";
import { inEvaluationOrder } from "./hoisting.js";
import { lowerReturn, lowerStatement } from "./statements.js";

/** Declares what `statements` bind for their block. A function may redeclare a name since `scope`. */
export function declareLexicalNames(
  builder: Builder,
  statements: readonly Node[],
  scope: number,
): void {
  const { bindings } = builder;
  const { frame } = builder.control;
  for (const statement of statements) {
    switch (statement.type as string) {
      case "VariableDeclaration": {
        const { kind, declarations, declare } = statement as Node & { type: "VariableDeclaration" };
        if (kind === "var" || declare) break;
        const variableKind = kind === "let" ? VariableKind.Let : VariableKind.Const;
        for (const { id } of declarations) {
          if (id.type === "Identifier") bindings.declare(id.name, variableKind, frame, id);
          else
            forEachBoundName(id, (name, node) => bindings.declare(name, variableKind, frame, node));
        }
        break;
      }
      case "FunctionDeclaration":
      case "ClassDeclaration":
      case "TSEnumDeclaration":
      case "EnumDeclaration": {
        const { id } = statement as Node & { type: "TSEnumDeclaration" };
        const kind =
          statement.type === "FunctionDeclaration" ? VariableKind.Function : VariableKind.Let;
        bindings.declare(id.name, kind, frame, id, scope);
      }
    }
  }
  builder.rewrites?.declare(statements, scope);
}

/** Lowers one statement, or a concise body, as the next member of `list`. */
export function lowerInto(builder: Builder, list: StatementList, node: Node): void {
  const outer = builder.statement;
  const orphanCount = builder.orphans.length;
  const statement = new Statement(
    node,
    list,
    list.statements.length,
    builder.nextId,
    builder.block,
  );
  list.statements = appended(list.statements, statement);
  builder.statement = statement;
  builder.rewrites?.beforeStatement(statement);
  builder.descend(node);
  if (list.kind === ListKind.Concise) lowerReturn(builder, node, node);
  else lowerStatement(builder, node, []);
  builder.ascend();
  builder.rewrites?.afterStatement(statement);
  statement.end = builder.nextId;
  builder.orphans.length = orphanCount;
  builder.statement = outer;
  if (list.parent !== null) list.parent.jumpsTo = Math.min(list.parent.jumpsTo, statement.jumpsTo);
}

export function lowerStatementsInto(
  builder: Builder,
  list: StatementList,
  nodes: readonly Node[],
): void {
  for (const node of inEvaluationOrder(nodes)) lowerInto(builder, list, node);
}

/** Lowers a block, or the lone statement of a branch or a loop. */
export function lowerBody(builder: Builder, node: Node): void {
  const braced = node.type === "BlockStatement";
  const nodes = braced ? node.body : [node];
  const scope = builder.bindings.open();
  declareLexicalNames(builder, nodes, scope);
  const list = new StatementList(braced ? ListKind.Braced : ListKind.Lone, node, builder.statement);
  lowerStatementsInto(builder, list, nodes);
  builder.bindings.close(scope);
}
