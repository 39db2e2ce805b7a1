import { defaultPipeline } from "@rote/babel-adapter";
import { code, walk } from "@rote/edits";
import { definePass, Op } from "@rote/hir";
import { defineDiagnostic } from "@rote/pipeline";
import { describe, expect, test } from "vitest";
import { compile, firstDifference, render } from "../src/index.js";

const { passes } = defaultPipeline;
const { call, identifier: id } = code;

const program = (body, params = "") => `
  import { createContext, useCallback, useContext, useEffect, useMemo, useRef, useState } from "react";
  import { AUTODEPS, fire } from "@rote/runtime";
  import { log, Show, steps } from "probes";
  const Locale = createContext("");
  const useLocale = () => { "use no memo"; return useContext(Locale); };
  const t = (...parts) => parts.join(":");
  const push = (list, item) => (list.push(item), list);
  function Page({ lang, user, rows, on${params} }) { ${body} }
  const App = (props) => { "use no memo"; return <Locale value={props.lang}><Page {...props} /></Locale>; };
  export const scenario = {
    component: App,
    renders: steps(
      { lang: "en", user: { name: "a", nick: "b" }, rows: [1, 2], on: true },
      { lang: "fr" }, {}, { user: { name: "a", nick: "c" } }, { on: false }, { lang: "de" },
      { rows: [2, 3], on: true }, { lang: "it" },
    ),
  };`;

/** An edit of each node that is written as `from`, and the text that it amounts to. */
const edit = (from, to, build) => ({ from, to, build });

const withArgument = (name) =>
  edit('t("x")', `t("x", ${name})`, (node) => call(node.callee, [...node.arguments, id(name)]));
const constant = (name, value) => code.declaration("const", [code.declarator(id(name), value)]);
const before = (from, text, ...added) =>
  edit(from, `${text} ${from}`, (_node, current) => code.statements([...added, current]));
const run = code.expressionStatement;

const LANG = withArgument("lang");
const LOCALE = withArgument("locale");
const DECLARE = before(
  "log();",
  "const locale = useLocale();",
  constant("locale", call(id("useLocale"), [])),
);

function passOf(source, { from, build }, more = {}) {
  const rewrite = (unit) =>
    walk(unit.target.node, (node) => {
      if (source.slice(node.start, node.end) !== from) return true;
      unit.edits.replace(node, (current) => build(node, current));
      return false;
    });
  return definePass({ name: "rewrite", requires: ["hir"], run: rewrite, ...more });
}

const PLACES = ["lowerFunction", "inferReactivity", "outlineFunctions", "generateCode"];

/** Compares with the program in which the edits are made by hand, and which is not compiled. */
async function check(
  source,
  edits,
  { environment = {}, finish = (text) => text, routes = ["text", "babel"] } = {},
) {
  const byHand = edits.reduce((text, { from, to }) => text.replaceAll(from, to), source);
  expect(byHand).not.toBe(source);
  const expected = await render(finish(byHand));
  expect(expected.lines.join()).not.toMatch(/ReferenceError/);
  const outputs = new Set();
  for (const route of routes) {
    for (const index of PLACES.keys()) {
      const pipeline = edits.reduce(
        (all, each, nth) => all.insertAfter(PLACES[Math.min(index + nth, 3)], passOf(source, each)),
        defaultPipeline,
      );
      const result = compile(source, { passes: pipeline.passes, route, options: { environment } });
      expect(result.diagnostics.filter(({ category }) => category === "Invariant")).toEqual([]);
      outputs.add(result.code);
    }
  }
  for (const output of outputs)
    expect(firstDifference(expected, await render(output)), output).toBeNull();
}

const USES = {
  "a child": `return <p>{t("x")}</p>;`,
  "an attribute": `return <Show a={t("x")} b={{ on }} />;`,
  "a closure": `const say = () => log(t("x")); return <Show say={say} />;`,
  "a handler that could be outlined": `return <button onClick={() => log(t("x"))} />;`,
  "a list callback": `return <ul>{rows.map((row) => <li key={row}><b>{t("x")}</b></li>)}</ul>;`,
  "a useMemo that misses it": `const a = useMemo(() => [t("x")], [on]); return <Show a={a} />;`,
  "a useMemo that lists it": `const a = useMemo(() => [t("x")], [lang]); return <Show a={a} />;`,
  "a useCallback": `const f = useCallback(() => log(t("x")), [on]); return <Show f={f} />;`,
  "a run": `const all = []; for (const row of rows) all.push(row + t("x")); return <Show all={all} />;`,
  "a run that returns": `const all = []; if (on) return <i>{t("x")}</i>; all.push(t("x")); return <Show all={all} />;`,
  "a closure's default": `const f = (a = t("x")) => a; return <p>{f()}</p>;`,
  "a pattern's default": `const { a = [t("x")] } = user; return <Show a={a} />;`,
  "a call made at once": `return <Show a={(() => [t("x")])()} />;`,
  "a receiver": `return <Show a={[t("x").toUpperCase(), t("x")?.length, t("x")?.at(-1)]} />;`,
  "a template and a cast":
    'return <Show a={[`${t("x")}`, t("x") as string, (t("x") as string).at(-1)]} />;',
  "a test": `let a = 1; if (t("x").endsWith("r")) a = 2; return <Show a={[a]} />;`,
  "a hoisted function": `return <Show a={f()} />; function f() { return [t("x")]; }`,
  "a case": `switch (on) { case true: return <i>{t("x")}</i>; default: return <b>{t("x")}</b>; }`,
  "a class": `class A { a = t("x"); b() { return t("x"); } } return <Show a={[new A().a, new A().b()]} />;`,
};

describe.each(Object.entries(USES))("an added argument in %s", (_name, body) => {
  test("that is otherwise unread", () => check(program(body), [LANG]));
  test("that is constant", () => check(program(`const locale = "en"; ${body}`), [LOCALE]));
  test("that is reassigned", () =>
    check(program(`let locale = "en"; if (on) locale = lang; ${body}`), [LOCALE]));
  test("that another pass declares", async () => {
    await check(program(`log(); ${body}`), [DECLARE, LOCALE]);
    await check(program(`log(); ${body}`), [LOCALE, DECLARE]);
  });
});

test("an added argument in a default parameter", () =>
  check(program("return <Show a={a} />;", `, a = [t("x")]`), [LANG]));

test.each([
  ["a prop", "", [LANG], "lang"],
  ["a variable that a pass declares", "log();", [DECLARE, LOCALE], "locale"],
])("the guard compares %s", (_name, head, edits, name) => {
  const source = program(`${head} return <p>{t("x")}</p>;`);
  const all = [...passes, ...edits.map((each) => passOf(source, each))];
  expect(compile(source, { passes: all }).code).toMatch(
    new RegExp(`_slotFor\\(\\$\\d*, \\d+, ${name}\\)`),
  );
});

const literal = code.literal;
const wrap = (from, name, ...others) =>
  edit(from, `${name}(${[from, ...others].join(", ")})`, (_node, current) =>
    call(id(name), [current, ...others.map(id)]),
  );
const swap = (from, to, made) => edit(from, to, () => made);
const assign = (name, value) => run(code.assign(id(name), value));

test.each([
  ["a constant", `const a = 41; return <Show a={[a + 1]} />;`, swap("41", "lang", id("lang"))],
  [
    "a constant test",
    `const a = !1; let b = 1; if (a) b = 2; return <p>{b + b}</p>;`,
    swap("!1", "on", id("on")),
  ],
  ["a folded sum", `const a = 4; return <p>{a * 2}</p>;`, wrap("a * 2", "t", "lang")],
  [
    "a declaration",
    `const a = 1; return <Show a={[a + a]} />;`,
    swap("const a = 1;", "const a = lang;", constant("a", id("lang"))),
  ],
  [
    "a declarator",
    `const a = 1; return <Show a={[a + a]} />;`,
    swap("a = 1", "a = lang", code.declarator(id("a"), id("lang"))),
  ],
  [
    "a dead declaration",
    `const a = 1; return <p />;`,
    before("const a = 1;", "log(lang);", run(call(id("log"), [id("lang")]))),
  ],
  [
    "a removed assignment",
    `let a = lang; a = 1; return <Show a={[a + a]} />;`,
    swap("a = 1;", "", code.statements([])),
  ],
  [
    "a removed return",
    `let a = 1; if (on) { a = lang; return null; } return <Show a={[a + a]} />;`,
    swap("return null;", "", code.statements([])),
  ],
  [
    "a return",
    `const a = [lang]; useState(); return null;`,
    swap("return null;", "return a;", code.returnStatement(id("a"))),
  ],
  [
    "a read before a return",
    `const a = [lang]; a.push(1); return <p />;`,
    before("return <p />;", "log(a);", run(call(id("log"), [id("a")]))),
  ],
  [
    "an added return",
    `const a = []; log(); a.push(lang); return <Show a={a} />;`,
    before(
      "log();",
      "if (on) return null;",
      code.ifStatement(id("on"), code.returnStatement(literal(null))),
    ),
  ],
  [
    "an added test",
    `const u = on ? user : null; log(); const f = () => u.name; return <p>{f()}{u.nick}</p>;`,
    before(
      "log();",
      "if (!u) return null;",
      code.ifStatement(code.unary("!", id("u")), code.returnStatement(literal(null))),
    ),
  ],
  [
    "a read put under a test",
    `const u = on ? user : null; log(u.name); return <Show f={() => u && u.name} />;`,
    edit("log(u.name);", "if (u) log(u.name);", (_node, current) =>
      code.ifStatement(id("u"), current),
    ),
  ],
  [
    "a dropped read",
    `const u = on ? user : null; const a = u.nick; return <Show a={a} f={() => log(on && u.name)} />;`,
    swap("u.nick", "0", literal(0)),
  ],
  [
    "an added assignment",
    `let a = 1; log(); return <Show a={[a + a]} />;`,
    before("log();", "a = lang;", assign("a", id("lang"))),
  ],
  [
    "an assignment to a prop",
    `log(); return <Show a={[user]} />;`,
    before("log();", "user = lang;", assign("user", id("lang"))),
  ],
  [
    "an assignment in a callback",
    `let a = 0; rows.forEach((row) => { t(); }); return <Show a={[a + a]} />;`,
    before("t();", "a = row;", assign("a", id("row"))),
  ],
  [
    "an assignment between two reads",
    `let a = on; const b = [a]; log(); const c = [a]; return <Show b={b} c={c} />;`,
    before("log();", "a = lang;", assign("a", id("lang"))),
  ],
  [
    "an assignment after a closure",
    `let a = on; const f = () => log(a); const e = <Show f={f} />; log(); return e;`,
    before("log();", "a = lang;", assign("a", id("lang"))),
  ],
  [
    "an added mutation",
    `const a = []; log(); return <Show a={a} />;`,
    before("log();", "push(a, lang);", run(call(id("push"), [id("a"), id("lang")]))),
  ],
  ["a wrapped allocation", `const a = [0]; return <Show a={a} />;`, wrap("[0]", "push", "lang")],
  [
    "another property",
    `return <Show a={[user.name]} />;`,
    edit("user.name", "user.nick", (node) => code.member(node.object, "nick")),
  ],
  ["a property's name", `return <Show a={[user.name]} />;`, edit("name", "nick", () => id("nick"))],
  [
    "a property's object",
    `const b = { name: lang }; return <Show a={[user.name]} />;`,
    edit("user.name", "b.name", () => code.member(id("b"), "name")),
  ],
  [
    "a callee",
    `const f = () => lang; return <Show a={[String(1)]} />;`,
    swap("String", "f", id("f")),
  ],
  [
    "a method",
    `const f = () => lang; return <Show a={[Math.abs(1)]} />;`,
    swap("Math.abs", "f", id("f")),
  ],
  [
    "a call that now mutates",
    `const a = [0]; const b = String(a); return <Show a={a} b={b} />;`,
    edit("String(a)", "push(a, lang)", (node) => call(id("push"), [...node.arguments, id("lang")])),
  ],
  [
    "an argument that is now mutated",
    `return <Show b={String([on])} />;`,
    edit("String([on])", "push([on], lang)", (node) =>
      call(id("push"), [...node.arguments, id("lang")]),
    ),
  ],
  [
    "a link of a chain",
    `const b = { length: lang }; return <Show a={[user?.name?.length]} />;`,
    swap("user?.name", "b", id("b")),
  ],
  [
    "an attribute",
    `return <p><img alt="a cat" /></p>;`,
    swap('alt="a cat"', "alt={lang}", code.jsxAttribute("alt", code.jsxContainer(id("lang")))),
  ],
  [
    "an attribute's text",
    `return <p><img alt="a cat" /></p>;`,
    swap('"a cat"', "{lang}", code.jsxContainer(id("lang"))),
  ],
  [
    "a bare attribute",
    `return <p><input disabled /></p>;`,
    swap("disabled", "disabled={on}", code.jsxAttribute("disabled", code.jsxContainer(id("on")))),
  ],
  [
    "a text",
    `return <p><b>hello</b>{on}</p>;`,
    swap("hello", "{lang}", code.jsxContainer(id("lang"))),
  ],
  [
    "a text in a list",
    `return <p>{rows.map((row) => <b key={row}><i>hello</i></b>)}</p>;`,
    swap("hello", "{lang}", code.jsxContainer(id("lang"))),
  ],
  [
    "a child element",
    `return <p><hr />{on}</p>;`,
    swap(
      "<hr />",
      "<Show a={lang} />",
      code.jsxElement("Show", [code.jsxAttribute("a", code.jsxContainer(id("lang")))]),
    ),
  ],
  [
    "a wrapped element",
    `const a = <b>{on}</b>; return <p>{a}</p>;`,
    edit("<b>{on}</b>", "on ? <b>{on}</b> : lang", (_node, current) =>
      code.conditional(id("on"), current, id("lang")),
    ),
  ],
  [
    "a wrapped child",
    `return <p><b>{user.nick}</b></p>;`,
    edit("<b>{user.nick}</b>", "{on ? <b>{user.nick}</b> : lang}", (_node, current) =>
      code.jsxContainer(code.conditional(id("on"), current, id("lang"))),
    ),
  ],
  [
    "a wrapped callback",
    `return <p>{rows.map((row) => <b key={row}>{row}</b>)}</p>;`,
    edit(
      "(row) => <b key={row}>{row}</b>",
      "on ? (row) => <b key={row}>{row}</b> : String",
      (_node, current) => code.conditional(id("on"), current, id("String")),
    ),
  ],
  [
    "an element put under a test",
    `const u = on ? user : null; return <p><b>{u.name}</b></p>;`,
    edit("<b>{u.name}</b>", "{u ? <b>{u.name}</b> : lang}", (_node, current) =>
      code.jsxContainer(code.conditional(id("u"), current, id("lang"))),
    ),
  ],
  [
    "an assignment put under a test",
    `let a = 1; a = 2; return <Show a={[a + a]} />;`,
    edit("a = 2;", "if (on) a = 2;", (_node, current) => code.ifStatement(id("on"), current)),
  ],
  [
    "a mutation ahead of a return",
    `const a = []; return <Show a={a} />;`,
    before(
      "return <Show a={a} />;",
      "push(a, lang);",
      run(call(id("push"), [id("a"), id("lang")])),
    ),
  ],
  [
    "a mutation ahead of an element",
    `const a = []; return <Show a={a} />;`,
    edit("<Show a={a} />", "(push(a, lang), <Show a={a} />)", (_node, current) =>
      code.sequence([call(id("push"), [id("a"), id("lang")]), current]),
    ),
  ],
  [
    "a removed test",
    `const u = on ? user : null; if (!u) return null; return <Show f={() => log(on && u.name)} />;`,
    swap("if (!u) return null;", "", code.statements([])),
  ],
  [
    "a read of a ref",
    `const r = useRef(0); useEffect(() => { r.current++; }); return <Show a={["x"]} />;`,
    swap('"x"', "r.current", code.member(id("r"), "current")),
  ],
  [
    "a read of the browser",
    `useEffect(() => { document.title = lang; return () => { document.title = ""; }; }); return <Show a={["x"]} />;`,
    swap('"x"', "document.title", code.member(id("document"), "title")),
  ],
  [
    "a call of a later function",
    `const a = ["x"]; function f() { return lang; } return <Show a={a} f={f} />;`,
    swap('"x"', "f()", call(id("f"), [])),
  ],
  [
    "a variable that is declared later",
    `const f = () => log(t("x")); log(); return <Show f={f} />;`,
    LOCALE,
    DECLARE,
  ],
  [
    "the statement that reads an added variable",
    `return <p>{t("x")}</p>;`,
    before(
      'return <p>{t("x")}</p>;',
      "const locale = useLocale();",
      constant("locale", call(id("useLocale"), [])),
    ),
    LOCALE,
  ],
  [
    "a variable that is no hook's result",
    `log(); return <p>{t("x")}</p>;`,
    before("log();", "const locale = [lang];", constant("locale", code.array([id("lang")]))),
    LOCALE,
  ],
  [
    "an added ref",
    `log(); useEffect(() => { t(); }); return <Show a={["x"]} />;`,
    before("log();", "const r = useRef(0);", constant("r", call(id("useRef"), [literal(0)]))),
    swap('"x"', "r.current", code.member(id("r"), "current")),
    swap(
      "t();",
      "r.current = lang;",
      run(code.assign(code.member(id("r"), "current"), id("lang"))),
    ),
  ],
  [
    "a shorthand property",
    `const nick = 1; return <Show a={{ nick }} />;`,
    swap("{ nick }", "[lang]", code.array([id("lang")])),
  ],
  [
    "a list callback's body",
    `return <p>{rows.map((row) => { const a = []; a.push(row); return <b key={row}>{a}</b>; })}</p>;`,
    edit(
      "{ const a = []; a.push(row); return <b key={row}>{a}</b>; }",
      "{ log(lang); const a = []; a.push(row); return <b key={row}>{a}</b>; }",
      (node) => code.block([run(call(id("log"), [id("lang")])), ...node.body]),
    ),
  ],
  [
    "the whole body",
    `return <p>{on}</p>;`,
    edit("{ return <p>{on}</p>; }", "{ log(lang); return <p>{on}</p>; }", (node) =>
      code.block([run(call(id("log"), [id("lang")])), ...node.body]),
    ),
  ],
  [
    "a hook call",
    `return <Show a={["x"]} />;`,
    swap('"x"', "useLocale()", call(id("useLocale"), [])),
  ],
  [
    "a hook in a run",
    `const a = []; t(); a.push(on); return <Show a={a} />;`,
    before("t();", "useState(0);", run(call(id("useState"), [literal(0)]))),
  ],
  [
    "a hook's result",
    `const [, a] = useState(0); return <Show a={[a]} />;`,
    swap("useState(0)", "[0, lang]", code.array([literal(0), id("lang")])),
  ],
  [
    "a dependency list",
    `const a = useMemo(() => [lang], [on]); return <Show a={a} />;`,
    swap("[on]", "[lang]", code.array([id("lang")])),
  ],
  [
    "a useMemo's body",
    `const a = useMemo(() => { return [on]; }, [on]); return <Show a={a} />;`,
    before("return [on];", "log(1);", run(call(id("log"), [literal(1)]))),
  ],
  [
    "the body of a call made at once",
    `const a = (() => { return on; })(); return <Show a={a} />;`,
    swap("return on;", "return lang;", code.returnStatement(id("lang"))),
  ],
  [
    "a function's body",
    `const f = () => { t(); }; return <p>{f()}</p>;`,
    swap("{ t(); }", "{ return lang; }", code.block([code.returnStatement(id("lang"))])),
  ],
  [
    "a branch",
    `let a = 1; if (on) { t(); } return <Show a={[a + a]} />;`,
    swap("{ t(); }", "{ a = lang; }", code.block([assign("a", id("lang"))])),
  ],
  [
    "a pattern",
    `const { name } = user; return <Show a={[name]} />;`,
    swap("{ name }", "name", id("name")),
  ],
  [
    "a closure's parameter",
    `const f = (zed) => [arguments.length]; return <Show a={f()} />;`,
    edit("zed", "zed = log(on)", (_node, current) =>
      code.withDefault(current, call(id("log"), [id("on")])),
    ),
  ],
  [
    "a name that shadows",
    `const f = () => { t(); return [on]; }; return <Show a={f()} />;`,
    before("t();", "const on = lang;", constant("on", id("lang"))),
  ],
  [
    "a name that generated code would take",
    `log(); return <Show a={[on]} />;`,
    before("log();", "const $ = 1;", constant("$", literal(1))),
  ],
])("a rewrite of %s", (_name, body, ...edits) => check(program(body), edits));

// The text printer has no `break`.
test("an added break", () =>
  check(
    program(`let a = 2; for (const row of rows) { a = 1; t(); a = 2; } return <p>{a + a}</p>;`),
    [
      before(
        "t();",
        "if (on) break;",
        code.ifStatement(id("on"), { type: "BreakStatement", label: null }),
      ),
    ],
    { routes: ["babel"] },
  ));

test("a wrapped hook is still called in each render", async () => {
  const source = program(`const a = useLocale(); useState(); return <Show a={[a]} />;`);
  const wrapped = edit("useLocale", "", (_node, current) => code.sequence([literal(0), current]));
  const output = compile(source, { passes: [...passes, passOf(source, wrapped)] }).code;
  expect(output).toContain("(0, useLocale)()");
  expect(firstDifference(await render(source), await render(output))).toBeNull();
});

describe("with the optional transforms", () => {
  const useEffect = { source: "react", importSpecifierName: "useEffect" };
  const environment = {
    enableFire: true,
    enableJsxOutlining: true,
    enableNameAnonymousFunctions: true,
    inferEffectDependencies: [{ function: useEffect, autodepsIndex: 1 }],
  };
  const finish = (text) => text.replace(", AUTODEPS)", ", [lang])").replace("fire(", "(");

  test.each([
    USES["a list callback"],
    USES["a closure"],
    `useEffect(() => log(t("x")), AUTODEPS); return null;`,
    `useEffect(() => { fire(log(t("x"))); }, AUTODEPS); return null;`,
  ])("%s", async (body) => {
    await check(program(body), [LANG], { environment, finish });
    await check(program(`log(); ${body}`), [DECLARE, LOCALE], { environment, finish });
  });

  test("a text in an outlined element", () =>
    check(
      program(`return <p>{rows.map((row) => <b key={row}><i>hello</i></b>)}</p>;`),
      [swap("hello", "{lang}", code.jsxContainer(id("lang")))],
      { environment },
    ));
});

describe("reports", () => {
  const source = program(`if (on) useState(); return <p>{t("x")}</p>;`);
  const note = defineDiagnostic({
    code: "note",
    category: "Mine",
    severity: "warning",
    message: () => "Seen",
    why: "",
    fix: "",
  });
  const codesOf = (all) => compile(source, { passes: all }).diagnostics.map((each) => each.code);
  const rewrite = passOf(source, LANG);

  test.each([[[]], [["mine"]]])("are made once by a pass that provides %j", (provides) => {
    const pass = definePass({
      name: "both",
      requires: ["hir"],
      provides,
      run(unit) {
        rewrite.run(unit);
        unit.report(note, unit.target.node, undefined);
        return { mine: 1 };
      },
    });
    for (const place of PLACES) {
      const all = defaultPipeline.insertAfter(place, pass).passes;
      expect(codesOf([...all, rewrite]).sort()).toEqual([...codesOf(passes), "note"].sort());
    }
  });

  test.each([false, true])("of the second analysis are kept, if it skips: %s", (skips) => {
    const wary = definePass({
      name: "wary",
      requires: ["hir"],
      provides: ["mine"],
      run(unit) {
        unit.report(note, unit.target.node, undefined);
        if (unit.get("hir").instructions.some(({ op }) => op === Op.Opaque)) {
          unit.report({ ...note, code: "late" }, unit.target.node, undefined);
          unit.skipped = skips;
        }
        return { mine: 1 };
      },
    });
    expect(codesOf([passes[0], wary, rewrite])).toEqual(["note", "late"]);
  });
});

test("the graph grows in step with the edits", () => {
  const sizeOf = (count) => {
    const source = program(
      `const all = []; ${'all.push(<b>{t("x")}</b>);'.repeat(count)} return all;`,
    );
    const { units } = compile(source, { passes: [...passes, passOf(source, LANG)] });
    return units.at(-1).get("hir").instructions.length;
  };
  expect(sizeOf(200)).toBeLessThan(2 * sizeOf(100));
});
