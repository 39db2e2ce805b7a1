// e2e/hosts/shapes.test.ts runs the real tools.
import { Project, transform } from "@rote/compiler";
import { describe, expect, test } from "vitest";
import { MemoryHost } from "../../testkit/src/project/index.js";

/** Compiles a component, in whose body «…» marks what has to stay. Gives the marked texts that do not. */
function lost(imports, body, environment = {}, options = {}) {
  const marked = `${imports}
    export function App({ a, rows }) { const two = 2; const [n, set] = useState(0); ${body} }`;
  const { code, diagnostics } = transform(marked.replace(/[«»]/g, ""), { ...options, environment });
  expect(diagnostics).toEqual([]);
  expect(code).toContain("??=");
  return [...marked.matchAll(/«(.*?)»/gs)].map(([, text]) => text).filter((t) => !code.includes(t));
}

const ANIMATED = `import { FadeIn, useAnimatedStyle as useStyle } from "react-native-reanimated";`;
const LINGUI = `import { useLingui } from "@lingui/react/macro";`;

// prettier-ignore
test.each([
  ["the tree around a scoped style", "", "return <main>{a}«<ul><hr />{rows.map((row) => <li key={row} onClick={() => set(n + two * 2)} />)}<style jsx>{`li { top: ${a ?? 0} }`}</style></ul>»</main>;"],
  ["a css prop, and the object that it names", "", "«const base = { top: 0 };» return <p «css={[base, { left: two * 2 }]}»><b>{a}</b></p>;"],
  ["require", "", 'return <img src={«require(a ? "./a" : "./b")».default} />;'],
  ["require.context", "", 'return <List of={«require.context("./a", true, /a/)».keys()} b={<b>{a}</b>} />;'],
  ["import()", "", "return <Lazy of={«import(`./${a ?? two * 2}.js`, { with: { type: `json` } })»} b={<b>{a}</b>} />;"],
  ["import.meta.glob", "", 'return <List of={«import.meta.glob(["./*.js"], { eager: true })»} b={<b>{a}</b>} />;'],
  ["a worker's URL", "", 'return <Run on={«new Worker(new URL(a ? "./a" : "./b", import.meta.url), { type: "module" })»} b={<b>{a}</b>} />;'],
  ["a hook's worklet", ANIMATED, "return <View style={«useStyle(() => ({ top: two * 2 + a }))»} />;"],
  ["a worklet that is named", ANIMATED, "«const move = () => ({ top: a });» return <View style={useStyle(move)} b={<b>{a}</b>} />;"],
  ["a worklet that has a second name", ANIMATED, "«const move = () => ({ top: a });» «const go = move;» return <View style={useStyle(go)} b={<b>{a}</b>} />;"],
  ["a worklet for a hook that another package passes on", 'import { useDerivedValue } from "kit";', "return <View top={«useDerivedValue(() => two * 2 + a)»} />;"],
  ["a message's description", 'import { FormattedMessage } from "react-intl";', 'return <p>{a}«<FormattedMessage description={{ text: "x" }} values={{ a }} />»</p>;'],
  ["a member at the end of a chain", ANIMATED, "return <View in={«FadeIn.delay(a > 1).withCallback(() => set(two * 2))»} b={<b>{a}</b>} />;"],
  ["a declared worklet's body", "", 'function bump() { "worklet"; «set(two * 2 + a);» } return <Dial onTurn={bump} />;'],
  ["a macro from a hook", LINGUI, "const { t: say } = useLingui(); return <p>{«say`Hi ${rows[0]} ${two * 2}`»}</p>;"],
  ["that macro in a handler", LINGUI, "const { t } = useLingui(); return rows.map((row) => <p key={row} onClick={«() => set(t`Hi ${n}`)»} />);"],
])("keeps %s", (_name, imports, body) => {
  for (const options of [{}, { verify: true, profile: true }])
    expect(lost(imports, body, {}, options)).toEqual([]);
});

test("an element is cached in parts beside a macro in its first attribute", () => {
  const body = "const { t } = useLingui(); return <p title={t`${n}`}>«<b>{a}</b><hr />»</p>;";
  expect(lost(LINGUI, body)).toHaveLength(1);
});

describe("a user's `asWritten`", () => {
  const IMPORTS = 'import * as kit from "kit"; import { Sheet, style, useKit } from "kit";';
  const body = `const { text } = useKit();
    return <p a={«style({ top: two * 2 })»} b={«kit.style({ left: two * 2 })»} c={«text({ id: two * 2 })»}>
      «<Sheet><hr />{n}</Sheet>»</p>;`;
  const described = (asWritten) => ({ moduleTypeProvider: { kit: { kind: "object", asWritten } } });

  test("names calls, members and elements", () => {
    expect(lost(IMPORTS, body, described([]))).toHaveLength(4);
    expect(lost(IMPORTS, body, described(["style", "Sheet", "useKit.text"]))).toEqual([]);
    expect(lost(IMPORTS, body, described(["*"]))).toEqual(["text({ id: two * 2 })"]);
  });

  test("comes with an alias", () => {
    const moduleTypeProvider = { kit: { kind: "alias", module: "react-native-reanimated" } };
    const call = "return <p style={«useHandler({ onBegin: () => a })»} />;";
    const imports = 'import { useHandler } from "kit";';
    expect(lost(imports, call, { moduleTypeProvider })).toEqual([]);
  });

  test("is checked", () => {
    const source = `${IMPORTS} export function App() { return <Sheet />; }`;
    expect(() => transform(source, { environment: described(["a..b"]) })).toThrow("asWritten[0]");
  });
});

test.each(["{ useTapGesture }", "*"])("an import is followed through `export %s`", (names) => {
  const files = { "/kit.js": `export ${names} from "react-native-gesture-handler";` };
  const source = `import { useTapGesture } from "./kit.js";
    export function App({ a }) { return <View tap={useTapGesture({ onBegin: () => a })} />; }`;
  const project = new Project(new MemoryHost(files));
  const { code } = transform(source, { filename: "/app.jsx", project });
  expect(code).toContain("= useTapGesture({ onBegin: () => a });");
});

test.each([
  "jest.mock",
  "vi.mock",
  "vi.hoisted",
  "vitest.mock",
  'jest.unmock("./a").mock',
  'import { jest as runner } from "@jest/globals"; runner.mock',
])("nothing in %s(…) is compiled", (call) => {
  const source = `${call}("./Map", () => { const Map = ({ a }) => <p>{a}</p>; return { Map }; });`;
  const { changed, passedOver } = transform(source);
  expect([changed, passedOver.map(({ reason }) => reason)]).toEqual([false, ["in-mock"]]);
});
