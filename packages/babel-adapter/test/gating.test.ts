import { evaluate, render, toScript } from "@rote/testkit";
import { describe, expect, test } from "vitest";
import { ROUTES } from "./support.js";

const gating = { source: "flags", importSpecifierName: "isOn" };

/** Each defines `Card`, whose every uncached render calls `count`. */
const BODY = "return <p>{count(title, items)}</p>;";
const PARAMS = "({ title, items = [] }: { title: string; items?: string[] })";
const FORMS = {
  "a declaration used early": `const Early = Card; export { Early as Card }; function Card${PARAMS} { ${BODY} }`,
  "an exported declaration": `export function Card${PARAMS} { ${BODY} }`,
  "a default export": `export default function Card${PARAMS} { ${BODY} }\n[].push(); export { Card };`,
  overloads: `export function Card(p: A): B; export function Card<T>${PARAMS}: T { ${BODY} }`,
  "an arrow": `export const Card = ${PARAMS} => <p>{count(title, items)}</p>;`,
  "a function expression": `export const Card = function Card${PARAMS} { ${BODY} } as FC;`,
  "a nested declaration": `export const Card = make(); function make() { return Card; function Card${PARAMS} { ${BODY} } }`,
};

const SCENARIO = `import { Card } from "card";
  export const scenario = { component: Card, renders: [{ title: "a" }, { title: "a" }] };`;

describe.each(ROUTES)("%s", (_route, compile) => {
  async function load(source, isOn, options = { gating }) {
    const code = compile(`import { count } from "probe"; ${source}`, options);
    let calls = 0;
    const modules = { flags: { isOn: () => isOn }, probe: { count: (text) => (calls++, text) } };
    const exported = evaluate(toScript(code, "a.tsx"), modules);
    const card = { Card: exported.Card ?? exported.default };
    const { lines } = await render(SCENARIO, { modules: { card } });
    expect(lines.join()).toContain("<p>a</p>");
    return { exported, calls, code };
  }

  test.each(Object.entries(FORMS))(
    "the flag chooses between the copies of %s",
    async (_, source) => {
      for (const isOn of [true, false]) {
        const { exported, calls } = await load(source, isOn);
        expect([exported.Card.name, exported.Card.length, calls]).toEqual([
          // The test's own transform numbers a name that shadows another.
          expect.stringMatching(/^Card\d?$/),
          1,
          isOn ? 1 : 2,
        ]);
      }
    },
  );

  test("an anonymous default export", async () => {
    const source = `export default function ${PARAMS} { ${BODY} }\n[].push();`;
    expect((await load(source, true)).calls).toBe(1);
    expect((await load(source, false)).calls).toBe(2);
  });

  test("a directive names its own flag", async () => {
    const source = `export function Card${PARAMS} { "use memo if(isOn)"; ${BODY} }`;
    const options = { dynamicGating: { source: "flags" }, compilationMode: "annotation" };
    expect((await load(source, true, options)).calls).toBe(1);
    expect((await load(source, false, options)).calls).toBe(2);
  });

  test.each([true, false])("`this` and `arguments` arrive when the flag is %s", async (isOn) => {
    const source = `function useAll(a) { useId(); return [this.name, arguments.length, { a }]; }
      import { useId } from "react";
      export function Card({ title }) {
        const [name, length] = useAll.call({ name: title }, 1, 2);
        return <p>{length === 2 && name}</p>;
      }`;
    const { code } = await load(source, isOn);
    expect(code).toContain("useAll = function");
  });

  test("compiling gated output changes nothing", () => {
    const once = compile(Object.values(FORMS)[1], { gating });
    expect(compile(once, { gating })).toBe(once);
  });
});

describe.each(ROUTES)("text in both copies, through %s", (_route, compile) => {
  const FIELD = String.raw`<label title="Salt &amp; pepper
      to taste" lang='"en"'>&lt;{hint}&nbsp;<input pattern="\w+\.\d" alt={"a\tb &amp;"} /></label>`;

  test.each([
    ["a declaration", `function Field({ hint }) { return ${FIELD}; }`],
    ["an arrow", `const Field = ({ hint }) => ${FIELD};`],
    [
      "a parameter's default",
      `function Field({ hint, body = <i title="\\n&lt;" /> }) { return [body, <b key="b">{hint}</b>][0]; }`,
    ],
  ])("keeps its meaning in %s", async (_, field) => {
    const source = `${field}
      export const scenario = { component: Field, renders: [{ hint: "a" }, { hint: "b" }] };`;
    const { lines } = await render(source);
    for (const isOn of [true, false]) {
      const modules = { flags: { isOn: () => isOn } };
      expect((await render(compile(source, { gating }), { modules })).lines).toEqual(lines);
    }
  });
});
