import babel from "@babel/core";
import { parse } from "@babel/parser";
import { applyToAst, code, Edits, printText, walk } from "@rote/edits";

export function parseFile(source: string, attachComment = true) {
  return parse(source, {
    attachComment,
    sourceType: "module",
    allowReturnOutsideFunction: true,
    plugins: ["jsx", "typescript", "decorators-legacy"],
  });
}

export function generate(file, options = {}, host = babel) {
  const settings = { configFile: false, babelrc: false, cloneInputAst: false, ...options };
  return host.transformFromAstSync(file, "", settings).code;
}

/** What a test edits with: `at(text)` is the innermost node written so, or the one of `type`. */
export function editor(source: string, program) {
  const at = (text: string, type?: string) => {
    let found;
    const keys = new Set();
    walk(program, (node) => {
      if (node.type === "ObjectProperty" && node.shorthand) keys.add(node.key);
      if (source.slice(node.start!, node.end!) !== text || (type && node.type !== type)) return;
      if (keys.has(node)) return;
      if (found === undefined || node.start! <= found.start) found = node;
    });
    if (found === undefined) throw new Error(`No node is written as ${text}`);
    return found;
  };
  return { at, edits: new Edits(), program };
}

export function viaText(source: string, edit, options = {}) {
  const tools = editor(source, parseFile(source).program);
  edit(tools);
  return printText(source, tools.program, [tools.edits], options);
}

export function viaAst(source: string, edit, parseWith = parseFile) {
  const file = parseWith(source);
  const tools = editor(source, file.program);
  edit(tools);
  applyToAst(file.program, [tools.edits], (text) => parseFile(text).program.body);
  return file;
}

/** A program's text without its layout, comments, empty statements and optional braces. */
export function normalize(source: string) {
  const file = parseFile(source, false);
  walk(file.program, (node) => {
    for (const key of ["body", "consequent", "alternate"]) {
      const child = node[key];
      if (Array.isArray(child)) node[key] = child.filter(({ type }) => type !== "EmptyStatement");
      else if (/Statement$/.test(child?.type) && child.type !== "BlockStatement") {
        node[key] = code.block([child]);
      }
    }
    delete node.extra;
    if (node.type === "ObjectProperty") node.shorthand = false;
  });
  return generate(file, { comments: false, compact: true });
}

export function commentsOf(source: string) {
  return parseFile(source)
    .comments!.map(({ value }) => value.replace(/\s+/g, " "))
    .sort();
}

/** `m.v ??= value`, which has the shape of a guard. */
export const guard = (value) => code.assign(code.member(code.identifier("m"), "v"), value, "??=");
export const name = (text: string) => () => code.identifier(text);
export const step = (text: string) =>
  code.expressionStatement(code.call(code.identifier(text), []));
