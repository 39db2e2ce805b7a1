import type { Node } from "@babel/types";
import type { Code } from "./code.js";
import type { Edits } from "./edits.js";
import { isStatement, isUsers } from "./print/syntax.js";
import { forEachBoundName, walk } from "./syntax.js";

/** What becomes of the edited node. */
export enum Fate {
  /** It is one of the statements in its place, and runs as before. */
  Stays,
  /** It is whole within the new code, which may not evaluate it. */
  Wrapped,
  /** Only parts of it remain, if any. */
  Dropped,
}

/** A variable that a statement in the place of the edited one declares. */
export interface AddedVariable {
  readonly name: string;
  /** The function whose result it gets, or a part of it. */
  readonly callee: string | null;
  /** Whether it comes ahead of all that remains of the edited statement. */
  readonly isAhead: boolean;
}

/** What the code that an edit adds does with names. Each set may hold too many, never too few. */
export interface AddedNames {
  /** The user's node that is edited. */
  readonly node: Node;
  /** The variables that it mentions. */
  readonly mentioned: Set<string>;
  readonly properties: Set<string>;
  readonly assigned: Set<string>;
  /** At any depth. */
  readonly declared: Set<string>;
  readonly variables: AddedVariable[];
  /** Whether it assigns, updates or deletes anything. */
  writes: boolean;
  fate: Fate;
  /** Whether control may now take a path that the old code does not have. */
  redirects: boolean;
}

const JUMP = /^(Return|Throw|Break|Continue)Statement$/;

function holdsJump(root: Node): boolean {
  let found = false;
  walk(root, ({ type }) => {
    found ||= JUMP.test(type);
    return !/Function|Method/.test(type);
  });
  return found;
}

function collect(code: Code, names: AddedNames): void {
  const edited = names.node;
  const write = (target: Node): void => {
    names.writes = true;
    forEachBoundName(target, (name) => names.assigned.add(name));
  };
  walk(code as Node, (part) => {
    const node = part as Code;
    if (isUsers(node) && node.start >= edited.start! && node.end! <= edited.end!) return false;
    switch (node.type) {
      case "Original":
        if (node.node === edited) names.fate = Fate.Wrapped;
        break;
      case "Identifier":
      case "JSXIdentifier":
        names.mentioned.add(node.name);
        break;
      case "VariableDeclarator":
      case "FunctionDeclaration":
      case "ClassDeclaration":
        forEachBoundName(node.id ?? null, (name) => names.declared.add(name));
        break;
      case "AssignmentExpression":
        write(node.left);
        break;
      case "UpdateExpression":
      case "UnaryExpression":
        if (node.type === "UpdateExpression" || node.operator === "delete") write(node.argument);
        break;
      case "BreakStatement":
      case "ContinueStatement":
        names.redirects = true;
        break;
      case "MemberExpression":
      case "OptionalMemberExpression":
        if (node.computed || node.property.type !== "Identifier") break;
        names.properties.add(node.property.name);
        collect(node.object, names);
        return false;
    }
    return true;
  });
}

function flatten(code: Code): Code[] {
  return code.type === "Statements" ? code.body.flatMap(flatten) : [code];
}

/** Reads the statements that stand in the place of one. */
function collectStatements(codes: readonly Code[], names: AddedNames): void {
  const { node } = names;
  const place = codes.findIndex((code) => code.type === "Original" && code.node === node);
  if (place >= 0) names.fate = Fate.Stays;
  for (const [index, code] of codes.entries()) {
    if (code.type !== "VariableDeclaration" || code.kind === "var") continue;
    for (const { id, init } of code.declarations) {
      const called = init?.type === "CallExpression" ? init.callee : null;
      const callee = called?.type === "Identifier" ? called.name : null;
      const isAhead = place < 0 || index < place;
      forEachBoundName(id, (name) => names.variables.push({ name, callee, isAhead }));
    }
  }
}

function namesOf(node: Node, added: Code | readonly Code[]): AddedNames {
  const codes = [added].flat().flatMap(flatten);
  const names: AddedNames = {
    node,
    mentioned: new Set(),
    properties: new Set(),
    assigned: new Set(),
    declared: new Set(),
    variables: [],
    writes: false,
    fate: Fate.Dropped,
    redirects: false,
  };
  for (const code of codes) collect(code, names);
  if (isStatement(node)) collectStatements(codes, names);
  const jumpsAlike = JUMP.test(node.type) && codes.at(-1)?.type === node.type;
  names.redirects ||= names.fate !== Fate.Stays && !jumpsAlike && holdsJump(node);
  return names;
}

/** For each edited node, in no set order: the names in the code that is new there. */
export function findAddedNames({ replacements, statementLists, arrowBodies }: Edits): AddedNames[] {
  return [...replacements, ...statementLists, ...arrowBodies].map(([node, added]) =>
    namesOf(node, added),
  );
}
