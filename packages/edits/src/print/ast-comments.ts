// Babel lists a comment between two nodes on both, and prints it at the first mention.
import type { Comment, Node } from "@babel/types";
import type { Code } from "../code.js";
import { FILE_COMMENT, keptStatements, statementsOf } from "./syntax.js";

const COMMENT_KEYS = ["leadingComments", "innerComments", "trailingComments"] as const;

/** A shallow copy of a node whose comments are printed again. */
export function copyComments(node: Node, copies: Map<Comment, Comment>): Node {
  const copy = { ...node };
  for (const key of COMMENT_KEYS) {
    const comments = node[key];
    if (comments == null) continue;
    copy[key] = comments.map((comment) => {
      if (!copies.has(comment)) copies.set(comment, { ...comment });
      return copies.get(comment)!;
    });
  }
  return copy;
}

/** Gives the comments around a node that is dropped to what takes its place. */
export function inheritComments(dropped: Node, heirs: Node | Node[]): Node | Node[] {
  const { leadingComments, trailingComments } = dropped;
  if (!leadingComments?.length && !trailingComments?.length) return heirs;
  const nodes: Node[] = Array.isArray(heirs) ? heirs : [heirs];
  if (nodes.length === 0) nodes.push({ type: "EmptyStatement" });
  const first = nodes[0]!;
  const last = nodes.at(-1)!;
  first.leadingComments = [...(leadingComments ?? []), ...(first.leadingComments ?? [])];
  last.trailingComments = [...(last.trailingComments ?? []), ...(trailingComments ?? [])];
  return heirs;
}

/** Leaves a statement only the comments that end its line, and returns the others. */
function detachFollowing(statement: Node): Comment[] {
  const comments = statement.trailingComments;
  if (comments == null) return [];
  const endsLine = ({ loc }: Comment): boolean => loc?.start.line === statement.loc?.end.line;
  statement.trailingComments = comments.filter(endsLine);
  return comments.filter((comment) => !endsLine(comment));
}

/** The comments before a statement, without those that end the line of the one before. */
function ownLeading(previous: Node | undefined, statement: Node): Comment[] {
  const taken = previous?.trailingComments;
  return (statement.leadingComments ?? []).filter((comment) => !taken?.includes(comment));
}

/**
 * Gives each comment in a list to the statement whose line it ends, or else to the next one that
 * `codes` keeps, so that it moves with that statement. Returns those that are left over.
 */
export function rehomeComments(container: Node, codes: readonly Code[]): Comment[] {
  const written = statementsOf(container) ?? [];
  if (!written.some((node) => node.leadingComments ?? node.trailingComments)) return [];
  const kept = keptStatements(codes);
  let carried: Comment[] = [];
  const directive = container.type === "BlockStatement" ? container.directives.at(-1) : undefined;
  let following = directive === undefined ? [] : detachFollowing(directive);
  written.forEach((statement, index) => {
    const before = new Set([
      ...following,
      ...ownLeading(written[index - 1] ?? directive, statement),
    ]);
    for (const comment of before) carried.push(comment);
    following = detachFollowing(statement);
    if (kept.has(statement)) {
      statement.leadingComments = carried;
      carried = [];
    } else carried.push(...(statement.trailingComments ?? []));
  });
  return carried.concat(following);
}

/** Keeps a statement's comments with it when `added` comes first, except for the file's own. */
export function splitHeader(
  previous: Node | undefined,
  added: Node,
  statement: Node,
  isFirst: boolean,
): void {
  const following = previous === undefined ? [] : detachFollowing(previous);
  const comments = [...new Set([...following, ...ownLeading(previous, statement)])];
  const length = isFirst ? comments.findLastIndex(({ value }) => FILE_COMMENT.test(value)) + 1 : 0;
  added.leadingComments = [...comments.slice(0, length), ...(added.leadingComments ?? [])];
  statement.leadingComments = comments.slice(length);
}
