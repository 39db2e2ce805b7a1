import { compile } from "@rote/testkit";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { loadReact, VERSIONS } from "./react-versions.js";

const IMPORTS = `import { createContext, forwardRef, memo, useContext, useEffect, useMemo, useState } from "react";
import { format, Frame, log, Tabs, useList, useStore, useT } from "kit";`;

// Each React takes its own copy of the console when it is loaded.
const spy = vi.spyOn(console, "error").mockImplementation(() => {});

describe.each(VERSIONS)("React %s", (version) => {
  const { React, act, mount, run } = loadReact(version);

  /** Renders `App` in each locale, with a package that tells nobody of the change but `useStore`. */
  function render(source, options, locales = ["en", "en", "de", "de", "fr"]) {
    const [findings, lines, listeners] = [[], [], new Set<() => void>()];
    let locale;
    const t = (text) => `${text} ${locale}`;
    const log = (line) => {
      if (lines.push(line) > 200) throw new Error("An effect loops.");
    };
    const useList = (list) => React.useEffect(() => log("package"), [list]);
    const kit = {
      log,
      useList,
      format: t,
      useT: () => t,
      useStore() {
        const [, setLocale] = React.useState(locale);
        React.useEffect(() => void listeners.add(() => setLocale(locale)), []);
        return t;
      },
      Tabs: ({ tabs }) => (useList(tabs), null),
      Frame: ({ children }) => React.createElement("div", null, "", children),
    };
    vi.stubGlobal("__roteInspection", undefined);
    vi.stubGlobal("__roteSend", (entry) => entry.kind === "finding" && findings.push(entry));
    onTestFinished(() => void vi.unstubAllGlobals());
    spy.mockClear();
    const text = `${IMPORTS}\n${source}`;
    const all = { ...options, sharedRuntime: true, target: version.slice(0, 2) };
    const { App } = run(options ? compile(text, { filename: "a.jsx", options: all }).code : text, {
      kit,
    });
    const root = mount();
    const screens = [];
    for (locale of locales) {
      act(() => {
        listeners.forEach((listener) => listener());
        root.render(App, { n: 1, locale: source.includes("locale") ? locale : null });
      });
      screens.push(root.container.textContent);
    }
    expect(spy).toHaveBeenCalledTimes(findings.length);
    return { screens, findings, lines };
  }

  const TABS = "const tabs = [{ icon: <Icon n={n} /> }];";
  const LISTS = 'function Lists({ tabs }) { useEffect(() => log("child"), [tabs]); return null; }';

  test.each([
    ["its own", `${TABS} useEffect(() => log("own"), [tabs]); return tabs[0].icon;`],
    [
      "one that sets state",
      `${TABS} const [, set] = useState(); useEffect(() => { log("own"); set({ tabs }); }, [tabs]); return tabs[0].icon;`,
    ],
    [
      "one behind a useMemo",
      `const icon = <Icon />; const tabs = useMemo(() => [{ icon }], [icon]);
      const [, set] = useState(); useEffect(() => { log("own"); set({ tabs }); }, [tabs]); return icon;`,
    ],
    ["a child's", `${TABS} return <Lists tabs={tabs} />;`, LISTS],
    ["a child's, on an element", "return <Lists tabs={<Icon n={n} />} />;", LISTS],
    [
      "a child's, on its children",
      "return <Box n={n}><Icon /><Icon n={n} /></Box>;",
      'function Box({ children }) { useEffect(() => log("child"), [children]); return <p>{children}</p>; }',
    ],
    [
      "a child's under memo",
      `${TABS} return <Memo tabs={tabs} />;`,
      `${LISTS} const Memo = memo(Lists);`,
    ],
    ["a package hook's", `${TABS} useList(tabs); return tabs[0].icon;`],
    ["a package component's", `${TABS} return <Tabs tabs={tabs} />;`],
  ])("an effect that lists elements runs as in compiled code: %s", (_name, body, rest = "") => {
    const source = `function Icon({ n }) { return <i>{n}</i>; }
      export function App({ n }) { ${body} } ${rest}`;
    const compiled = render(source, {});
    expect(compiled.lines).toHaveLength(1);
    expect(render(source, { verify: true })).toEqual(compiled);
  });

  const LABEL = "function Label({ n }) { const t = useT(); return <p>{t(n)}</p>; }";

  test.each([
    ["a package hook's function", "return <Label n={n} />;", LABEL],
    ["that, within a package's component", "return <Frame><hr /><Label n={n} /></Frame>;", LABEL],
    ["that, under memo", "return <Memo n={[n]} />;", `${LABEL} const Memo = memo(Label);`],
    [
      "a render prop",
      "return <Label get={() => format(n)} />;",
      "function Label({ get }) { useEffect(() => {}, []); return get(); }",
    ],
  ])("a skipped child that shows %s is found, and the fix mends it", (_name, body, rest) => {
    const source = (start = "") => `export function App({ n }) { ${start} ${body} } ${rest}`;
    const expected = render(source(), null).screens;
    expect(render(source(), {}).screens).not.toEqual(expected);
    const { screens, findings } = render(source(), { verify: true });
    expect(screens).toEqual(expected);
    expect(findings).toMatchObject([
      {
        owner: "Label",
        cached: '"1 en"',
        fresh: '"1 de"',
        fix: 'Start the body of `App` with "use no memo".',
      },
    ]);
    const fixed = render(source('"use no memo";'), { verify: true });
    expect([fixed.screens, fixed.findings]).toEqual([expected, []]);
    expect(render(source('"use no memo";'), {}).screens).toEqual(expected);
  });

  test.each([
    [
      "state",
      "return <Label n={n} />;",
      "function Label({ n }) { const t = useStore(); return <p>{t(n)}</p>; }",
    ],
    [
      "a context",
      "return <Locale.Provider value={locale}><Label n={n} /></Locale.Provider>;",
      "const Locale = createContext(); function Label({ n }) { return <p>{n}{useContext(Locale)}</p>; }",
    ],
  ])("a child that %s renders anyway is no finding", (_name, body, rest) => {
    const source = `export function App({ n, locale }) { ${body} } ${rest}`;
    const { screens, findings } = render(source, { verify: true });
    expect([screens, findings]).toEqual([render(source, null).screens, []]);
    expect(new Set(screens).size).toBe(3);
  });

  test.each([
    ["is called as a function", "return <p>{Label({ n })}{Label({ n: 2 })}{useT()('')[0]}</p>;"],
    ["stands in StrictMode", "return <StrictMode><Label n={n} /><Label n={2} /></StrictMode>;"],
  ])("a child that %s is no finding", (_name, body) => {
    const source = `import { StrictMode } from "react";
      export const App = ({ n }) => <Page n={n} />;
      function Page({ n }) { ${body} }
      export function Label({ n }) { return <b>{n}</b>; }`;
    expect(render(source, { verify: true })).toEqual(render(source, null));
  });

  test("a child under memo that the source skips does not render", () => {
    const source = `const Memo = memo(function Inner() { useEffect(() => log("render")); return <p />; });
      export function App({ n }) { const of = useMemo(() => [n], [n]); return <Memo of={of} />; }`;
    expect(render(source, { verify: true }).lines).toEqual(["render"]);
  });

  test("an effect with no list runs as in the source", () => {
    const source = `function Child() { useEffect(() => log("render")); return <p />; }
      export function App({ n }) { return <Child n={n} />; }`;
    expect(render(source, { verify: true })).toEqual(render(source, null));
  });

  test.each([
    ["a function", "memo((props) => <b>{format(Object.keys(props).join())}</b>)"],
    ["forwardRef", "memo(forwardRef((props, ref) => <b ref={ref}>{format(props.of[0])}</b>))"],
  ])("memo around %s goes on with the fresh value", (_name, child) => {
    const source = `const Price = ${child};
      export function App({ n }) { return <p><Price of={[n]} onPick={() => n} /></p>; }`;
    const expected = render(source, null).screens;
    expect(render(source, {}).screens).not.toEqual(expected);
    const { screens, findings } = render(source, { verify: true });
    expect(screens).toEqual(expected);
    expect(findings).toMatchObject([{ cause: expect.stringContaining("`format`") }]);
  });
});
