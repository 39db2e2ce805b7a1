import { parse } from "@babel/parser";
import { code, Edits, printText } from "@rote/edits";
import * as babel8 from "babel-8";
import { parse as parseFlow } from "hermes-parser";
import { describe, expect, test } from "vitest";
import {
  commentsOf,
  editor,
  generate,
  guard,
  name,
  normalize,
  parseFile,
  step,
  viaAst,
  viaText,
} from "./routes.js";

/** The text printer gives exactly `expected`, and the AST printer the same program and comments. */
function check(source, edit, expected) {
  expect(viaText(source, edit).code).toBe(expected);
  const generated = generate(viaAst(source, edit));
  expect(normalize(generated)).toBe(normalize(expected));
  expect(commentsOf(generated)).toEqual(commentsOf(expected));
}

const replacing =
  (text, build, type?) =>
  ({ at, edits }) =>
    edits.replace(at(text, type), build);
const hoisted = (text) => (value) =>
  code.declaration("const", [code.declarator(code.identifier(text), value)]);

describe("a guard in the place of x", () => {
  test.each([
    ["const a = x;", "const a = m.v ??= x;"],
    ["f(a, x)", "f(a, m.v ??= x)"],
    ["[, x, , b]", "[, m.v ??= x, , b]"],
    ["a + x", "a + (m.v ??= x)"],
    ["a = x ? b : c", "a = (m.v ??= x) ? b : c"],
    ["a ? x : c", "a ? m.v ??= x : c"],
    ["a = x.b", "a = (m.v ??= x).b"],
    ["a = x?.b", "a = (m.v ??= x)?.b"],
    ["a = x`b`", "a = (m.v ??= x)`b`"],
    ["a = x as T", "a = (m.v ??= x) as T"],
    ["a = x!", "a = (m.v ??= x)!"],
    ["a = (/* c */ x).b", "a = (/* c */ m.v ??= x).b"],
    ["class A extends x {}", "class A extends (m.v ??= x) {}"],
    ["a = `${x}`", "a = `${m.v ??= x}`"],
    ["a = { x, b }", "a = { x: m.v ??= x, b }"],
    ["a = <b c={x} />", "a = <b c={m.v ??= x} />"],
    ["return(x)", "return(m.v ??= x)"],
    ["a\nx.b()", "a\n;(m.v ??= x).b()"],
    ["if (a) x.b()", "if (a) (m.v ??= x).b()"],
  ])("%s", (source, expected) => check(source, replacing("x", guard), expected));
});

describe("expressions", () => {
  const inner =
    (text) =>
    ({ at, edits }) =>
      edits.replace(at(`f(${text})`), () => at(text));
  test.each([
    ["return[1]", replacing("[1]", name("t")), "return t"],
    ["a = [1]as T", replacing("[1]", name("t")), "a = t as T"],
    ["a-b", replacing("b", () => code.literal(-1)), "a- -1"],
    ["a = b ** 2", replacing("b", () => code.literal(-1)), "a = (-1) ** 2"],
    ["a = b.toFixed()", replacing("b", () => code.literal(1)), "a = (1).toFixed()"],
    ["a = b", replacing("b", () => code.literal('"\n</')), 'a = "\\"\\n</"'],
    ["a = () => {}\n[b].c()", replacing("() => {}", name("t")), "a = t;\n[b].c()"],
    ["a = () => {}\nb.c()", replacing("() => {}", name("t")), "a = t\nb.c()"],
    ["a = { __proto__ }", replacing("__proto__", name("t")), 'a = { ["__proto__"]: t }'],
    ["let { b = 1 } = a", replacing("b", name("t")), "let { b: t = 1 } = a"],
    ["let { b = 1 } = a", replacing("1", guard), "let { b = m.v ??= 1 } = a"],
    ["new b.C()", replacing("b", (b) => code.call(b, [])), "new (b()).C()"],
    ["a = <p>b<i /></p>", replacing("<i />", guard), "a = <p>b{m.v ??= <i />}</p>"],
    [
      "a = <p b=<i /> />",
      replacing("<i />", (i) => code.jsxContainer(guard(i))),
      "a = <p b={m.v ??= <i />} />",
    ],
    ["a = b => 1", replacing("b", (b) => code.withDefault(b, code.literal(1))), "a = (b = 1) => 1"],
    ["a = () => f({ b })", inner("{ b }"), "a = () => ({ b })"],
    ["a\nf(function () {})", inner("function () {}"), "a\n;(function () {})"],
    ["a = f(b?.c).d", inner("b?.c"), "a = (b?.c).d"],
    ["a = f(b || c) ?? d", inner("b || c"), "a = (b || c) ?? d"],
    ["for (let a = f(b in c);;);", inner("b in c"), "for (let a = (b in c);;);"],
    ["a = (b, c)", replacing("b, c", guard), "a = (m.v ??= (b, c))"],
  ])("%s", check);

  test("a node that is used twice has its edits each time, unless it is wanted as written", () => {
    const edit = ({ at, edits }) => {
      edits.replace(at("x"), guard);
      edits.replace(at("[x /* c */]"), (list) =>
        code.array([list, list, code.asWritten(at("[x /* c */]"))]),
      );
    };
    expect(viaText("a = [x /* c */]", edit).code).toBe(
      "a = [[m.v ??= x /* c */], [m.v ??= x /* c */], [x /* c */]]",
    );
    const [first, second, third] = viaAst("a = [x /* c */]", edit).program.body[0].expression.right
      .elements;
    expect(first.elements[0].right).not.toBe(second.elements[0].right);
    expect(first.elements[0].left).not.toBe(second.elements[0].left);
    expect(third.elements[0]).toMatchObject({ name: "x", loc: { start: { column: 5 } } });
  });

  test("a function declaration becomes an expression", () => {
    const declaration = "function A() { return x; }";
    const gated = (at) => (compiled) =>
      code.conditional(code.identifier("on"), compiled, code.asWritten(at(declaration)));
    const both = "on ? function A() { return m.v ??= x; } : function A() { return x; };";
    for (const [prefix, wrap, expected] of [
      ["export default ", (value) => value, both],
      ["export ", hoisted("A"), `const A = ${both}`],
      ["", hoisted("A"), `const A = ${both}`],
    ]) {
      const edit = ({ at, edits }) => {
        edits.replace(at("x"), guard);
        edits.replace(at(declaration, "FunctionDeclaration"), (now) => wrap(gated(at)(now)));
      };
      check(prefix + declaration, edit, prefix + expected);
    }
  });
});

test.each([
  ["a = b => x", "a = (b, ...r) => m.v ??= x"],
  ["a = () => x", "a = (...r) => m.v ??= x"],
  ["a = ({ b } = (c) /* , */) => x", "a = ({ b } = (c), ...r /* , */) => m.v ??= x"],
  ["a = (\n  b /* c */, // d\n) => x", "a = (\n  b /* c */, ...r // d\n) => m.v ??= x"],
  ["a = (b = x) => c", "a = (b = m.v ??= x, ...r) => c"],
  ["function /* ( */ f() { return x; }", "function /* ( */ f(...r) { return m.v ??= x; }"],
  ["a = function (b,) { return x; }", "a = function (b, ...r) { return m.v ??= x; }"],
])("a rest parameter for %j", (source, expected) => {
  const edit = ({ at, edits }) => {
    edits.restParams.set(at(source.replace("a = ", "")), code.identifier("r"));
    edits.replace(at("x"), guard);
  };
  check(source, edit, expected);
});

describe("arrow functions", () => {
  test.each([
    ["a = b => x", "a = ($, b) => m.v ??= x"],
    ["a = async /* ( */ b => x", "a = async /* ( */ ($, b) => m.v ??= x"],
    ["a = (/* c */ b, i) => x", "a = ($, /* c */ b, i) => m.v ??= x"],
    ["a = () => x", "a = ($) => m.v ??= x"],
    ["a = <T extends (B)>(...b: T): T => x", "a = <T extends (B)>($, ...b: T): T => m.v ??= x"],
  ])("a first parameter for %s", (source, expected) => {
    const edit = ({ at, edits }) => {
      edits.leadingParams.set(at(source.slice(4)), code.identifier("$"));
      edits.replace(at("x"), guard);
    };
    check(source, edit, expected);
  });

  test.each([
    ["a = b => x;", "a = b => {\n  first();\n  return x;\n};"],
    [
      "a = b => (( // c\n x /* d */ ));",
      "a = b => {\n  // c\n  first();\n  return x;\n  /* d */\n};",
    ],
  ])("a block for %s", (source, expected) => {
    const edit = ({ at, edits }) =>
      edits.arrowBodies.set(at(source.slice(4, -1)), [
        step("first"),
        code.returnStatement(at("x")),
      ]);
    check(source, edit, expected);
  });
});

describe("statements", () => {
  const twice = (statement) => code.statements([step("first"), statement]);
  test.each([
    [
      "if (a) b(); else c();",
      replacing("b();", twice),
      "if (a) {\n  first();\n  b();\n} else c();",
    ],
    [
      "if (a) b(); else c();",
      replacing("b();", () => code.statements([])),
      "if (a) {\n} else c();",
    ],
    [
      "while (a) b();",
      replacing("b();", () => hoisted("t")(code.literal(1))),
      "while (a) {\n  const t = 1;\n}",
    ],
    ["{\n  b();\n}", replacing("b();", twice), "{\n  first();\n  b();\n}"],
    ["a\nb();\n[c].d()", replacing("b();", () => code.statements([])), "a\n;\n[c].d()"],
    ["a\n/* c */ b();", replacing("b();", () => step("d")), "a\n/* c */ d();"],
    [
      "l: for (;;) continue l;",
      replacing("for (;;) continue l;", (loop) => loop),
      "l: for (;;) continue l;",
    ],
  ])("%s", check);

  const rewriting =
    (build) =>
    ({ edits, program }) => {
      const { body } = program.body[0];
      edits.statementLists.set(body, build(...body.body));
    };
  const when = (...body) => code.ifStatement(code.identifier("miss"), code.block(body));

  const commented = `function A() { // opening
  "worklet"; // directive
  // about a
  const a = [
    1,
  ]; // after a

  /* about b */
  const b = \`
  b\`;
  // about dead
  dead(); // after dead
  return a;
  // last
}`;
  const guarded = `function A() { // opening
  "worklet"; // directive
  first();
  if (miss) {
    // about a
    const a = [
      1,
    ]; // after a

    /* about b */
    const b = \`
  b\`;
  }
  // about dead
  // after dead
  return a;
  // last
}`;
  const guardFirstTwo = rewriting((a, b, _dead, result) => [step("first"), when(a, b), result]);

  test.each([
    ["LF", (text) => text],
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["tabs", (text) => text.replaceAll(/ {2}(?!b`)/g, "\t")],
    ["a BOM", (text) => "\ufeff" + text],
  ])("comments move with their statements, in a file with %s", (_name, save) =>
    check(save(commented), guardFirstTwo, save(guarded)),
  );

  test("the AST printer keeps a comment beside the statement that it is about", () => {
    expect(generate(viaAst(commented, guardFirstTwo))).toMatch(
      /miss\) \{\s*\/\/ about a\s*const a/,
    );
  });

  test("reordered statements without semicolons stay apart", () =>
    check(
      "function A() {\n  [b].c()\n  a\n}",
      rewriting((first, second) => [second, first]),
      "function A() {\n  a\n  ;[b].c()\n}",
    ));

  test("braces that are added within a guard line up with it", () =>
    check(
      "function A() {\n  if (a) b();\n}",
      (tools) => {
        replacing("b();", twice)(tools);
        rewriting((only) => [code.ifStatement(code.identifier("c"), step("d"), when(only))])(tools);
      },
      "function A() {\n  if (c) {\n    d();\n  } else if (miss) {\n    if (a) {\n      first();\n      b();\n    }\n  }\n}",
    ));

  test("an empty body gets statements", () =>
    check(
      "function A() { /* c */ }",
      rewriting(() => [step("a")]),
      "function A() {\n  a();\n  /* c */\n}",
    ));

  test("a comment that moves to the end of a case does not swallow the next case", () =>
    check(
      "switch (a) {\n  case x:\n    b(); // c\n    d(); case 2:\n}",
      ({ at, edits, program }) => {
        const [clause] = program.body[0].cases;
        edits.replace(at("x"), guard);
        edits.statementLists.set(clause, clause.consequent.toReversed());
      },
      "switch (a) {\n  case m.v ??= x:\n    d();\n    b(); // c\n case 2:\n}",
    ));
});

describe("declarations", () => {
  test("a function is followed by the statement's comment", () =>
    check(
      "// c\n[a]",
      ({ edits, program }) =>
        edits.declarations.push({ before: program.body[0], code: code.snippet("function f() {}") }),
      "function f() {}\n// c\n[a]",
    ));

  const edit = ({ at, edits }) =>
    edits.declarations.push({
      before: at("a();", "ExpressionStatement"),
      code: code.snippet("first();"),
    });
  test.each([
    ["a();", "first();\na();"],
    ["\ufeff/** About a. */\r\na();", "\ufefffirst();\r\n/** About a. */\r\na();"],
    ["#!/bin/node\n'use client'\n\na();", "#!/bin/node\n'use client'\n\nfirst();\na();"],
    ["/** @jsx h */\n// about a\na();", "/** @jsx h */\nfirst();\n// about a\na();"],
    ["b() // about b\n// about a\na();", "b() // about b\nfirst();\n// about a\na();"],
  ])("before %j", (source, expected) => {
    check(source, edit, expected);
    const order = (text) => text.match(/first|about a|about b|@jsx/gi);
    expect(order(generate(viaAst(source, edit)))).toEqual(order(expected));
  });
});

describe("other parsers", () => {
  const edit = ({ at, edits }) => {
    edits.replace(at("x"), guard);
    edits.arrowBodies.set(at("() => <b>{c}</b>"), [code.returnStatement(at("<b>{c}</b>"))]);
  };
  const source = "a = [{ x }, () => <b>{c}</b>];";
  const expected = normalize("a = [{ x: m.v ??= x }, () => { return <b>{c}</b>; }];");

  test("Babel 8", () => {
    const options = { configFile: false, parserOpts: { plugins: ["jsx"] } };
    const file = viaAst(source, edit, (text) => babel8.parseSync(text, options));
    expect(normalize(generate(file, {}, babel8))).toBe(expected);
  });

  test("a guard in a Flow cast", () => {
    const cast = "[a = (x: T)] = b;";
    const file = viaAst(cast, replacing("x", guard), (text) => parseFlow(text, { babel: true }));
    expect(generate(file)).toBe("[a = ((m.v ??= x): T)] = b;");
    const tools = editor(cast, parse(cast, { plugins: ["flow"] }).program);
    replacing("x", guard)(tools);
    expect(printText(cast, tools.program, [tools.edits]).code).toBe(generate(file));
  });

  test("hermes-parser", () => {
    const file = viaAst(source, edit, (text) => parseFlow(text, { babel: true }));
    expect(normalize(generate(file))).toBe(expected);
  });
});

test("the AST printer leaves statements without edits alone", () => {
  let before;
  const file = viaAst("a(); b(x);", (tools) => {
    before = [...tools.program.body];
    replacing("x", guard)(tools);
  });
  expect(file.program.body[0]).toBe(before[0]);
  expect(file.program.body[1].expression.callee).toBe(before[1].expression.callee);
});

test("two sets of edits cannot replace one node", () => {
  const { program } = parseFile("a");
  const all = [new Edits(), new Edits()];
  for (const edits of all) edits.replace(program.body[0], () => step("b"));
  expect(() => printText("a", program, all)).toThrow(/Two sets of edits/);
});
