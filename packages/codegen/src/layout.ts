import type { ArrowFunctionExpression, Node, ReturnStatement } from "@babel/types";
import { code, type Code, type Edits } from "@rote/edits";
import {
  isParameterList,
  ListKind,
  type Instruction,
  type Statement,
  type StatementList,
} from "@rote/hir";

/** A declaration ahead of a statement. Sorting by `id` gives evaluation order. */
export interface Prelude {
  readonly id: number;
  readonly code: Code;
}

/** Statements that move into a guard's block. */
export interface Wrapper {
  readonly last: Statement;
  /** Whether the last statement stays behind. */
  readonly endsEarly: boolean;
  /** Statements that go ahead of the block instead. */
  readonly ahead: readonly Statement[];
  wrap(body: Code[]): Code[];
}

/** What generated code does to one statement. */
class Placement {
  readonly preludes: Prelude[] = [];
  /** In the place of the statement. */
  own: Code[] | null = null;
  readonly after: Code[] = [];
  /** Those that start here, inner ones first. */
  readonly wrappers: Wrapper[] = [];
}

export function inOrder(preludes: Prelude[]): Code[] {
  return preludes.sort((a, b) => a.id - b.id).map((prelude) => prelude.code);
}

/** What is written after a `return`, or as the body of an arrow function. */
export function returnedBy({ statement: { node, list } }: Instruction): Node | null {
  return list.kind === ListKind.Concise ? node : ((node as ReturnStatement).argument ?? null);
}

/** Collects what goes before, after and around statements, then rewrites each list once. */
export class Layout {
  private readonly placements = new Map<Statement, Placement>();
  private readonly openings = new Map<StatementList, Code[]>();

  at(statement: Statement): Placement {
    let placement = this.placements.get(statement);
    if (placement === undefined) {
      this.placements.set(statement, (placement = new Placement()));
      this.opening(statement.list);
    }
    return placement;
  }

  /** The statements that come first in a list. */
  opening(list: StatementList): Code[] {
    let opening = this.openings.get(list);
    if (opening === undefined) this.openings.set(list, (opening = []));
    return opening;
  }

  write(edits: Edits): void {
    for (const [list, opening] of this.openings) {
      const { kind, container, statements } = list;
      if (edits.statementLists.has(container))
        throw new Error(
          "A pass has set the statements of a block. Replace single statements instead.",
        );
      if (kind === ListKind.Lone) {
        edits.replace(container, (current) => code.block(this.arrange(list, opening, current)));
      } else if (kind === ListKind.Braced)
        edits.statementLists.set(container, this.arrange(list, opening, null));
      else {
        const arrow = statements[0]!.node as ArrowFunctionExpression;
        edits.arrowBodies.set(arrow, this.arrange(list, opening, code.returnStatement(container)));
      }
    }
  }

  /** `only` stands for the statement of a list that has no braces. */
  private arrange({ statements }: StatementList, opening: Code[], only: Code | null): Code[] {
    let output = opening;
    const open: { wrapper: Wrapper; outside: Code[] }[] = [];
    const close = (statement: Statement, early: boolean): void => {
      for (
        let top = open.at(-1);
        top?.wrapper.last === statement && top.wrapper.endsEarly === early;
        top = open.at(-1)
      ) {
        for (const part of top.wrapper.wrap(output)) top.outside.push(part);
        output = open.pop()!.outside;
      }
    };
    for (const statement of statements) {
      const placement = this.placements.get(statement);
      for (const wrapper of placement?.wrappers.toReversed() ?? []) {
        open.push({ wrapper, outside: output });
        output = [];
      }
      close(statement, true);
      const target =
        open.find(({ wrapper }) => wrapper.ahead.includes(statement))?.outside ?? output;
      if (placement !== undefined)
        for (const prelude of inOrder(placement.preludes)) target.push(prelude);
      if (placement?.own) target.push(...placement.own);
      else if (!isParameterList(statement)) target.push(only ?? statement.node);
      if (placement !== undefined) target.push(...placement.after);
      close(statement, false);
    }
    return output;
  }
}
