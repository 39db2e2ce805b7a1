import type { Dice } from "../random/dice.js";
import type { Sketch } from "./sketch.js";
import { CHANGING, PURE } from "./subjects.js";

/** Where the value lives. `MAKE` is the expression that makes it. */
interface Home {
  readonly name: string;
  /** What a component runs, so that `value` names the value. */
  readonly setUp?: string;
  readonly value: string;
  /** Whether any component can get the value in that way, and so needs no prop. */
  readonly isShared?: boolean;
  readonly declarations?: readonly string[];
  /** The body of the component above the owner. */
  readonly root?: string;
}

const KEPT = "const [$kept] = useState(() => (MAKE));";

const HOMES: readonly Home[] = [
  { name: "module", value: "$global", isShared: true, declarations: ["const $global = MAKE;"] },
  { name: "state", setUp: KEPT, value: "$kept" },
  { name: "memo", setUp: "const $kept = useMemo(() => (MAKE), []);", value: "$kept" },
  {
    name: "hook",
    setUp: "const { $field: $held } = $useHolder();",
    value: "$held",
    declarations: [`function $useHolder() { ${KEPT} return { $field: $kept }; }`],
  },
  { name: "prop", value: "$props.$given", root: `${KEPT} return <$Owner $given={$kept} />;` },
  {
    name: "context",
    setUp: "const $held = useContext($Channel);",
    value: "$held",
    isShared: true,
    declarations: ["const $Channel = createContext(null);"],
    root: `${KEPT} return <$Channel.Provider value={$kept}><$Owner /></$Channel.Provider>;`,
  },
];

const REF: Home = { name: "ref", setUp: "const $box = useRef(MAKE);", value: "$box.current" };
const LET: Home = {
  name: "variable",
  value: "$level",
  isShared: true,
  declarations: ["let $level = 0;"],
};
const NUMBER = {
  name: "number",
  make: "0",
  reads: ["$level", "$level * 2", "[$level].join()"],
  writes: ["$level++", "$level += 2"],
  maker: undefined,
};

/** What makes the owner render again: a declaration, what it shows of it, and the call. */
const TRIGGERS = [
  ["shown state", "const [$turn, $setTurn] = useState(0);", "{$turn}", "$setTurn($turn + 1)"],
  ["unread state", "const [, $setTurn] = useState(0);", "", "$setTurn(($last) => $last + 1)"],
  ["reducer", "const [, $again] = useReducer(($last) => $last + 1, 0);", "", "$again()"],
] as const;

const READERS = ["owner", "list item", "hook", "child", "grandchild", "child in a list"] as const;

interface Reading {
  readonly setUp?: string;
  readonly element: string;
  readonly declarations: readonly string[];
}

/** How a function below the owner comes by the value: by itself, or from its caller. */
interface Access {
  readonly parameter: string;
  readonly setUp: string;
  readonly value: string;
  /** The attribute that hands it on. */
  pass(value: string): string;
}

function accessTo({ isShared, setUp = "", value }: Home, dice: Dice): Access {
  if (value === LET.value || (isShared && dice.chance(60)))
    return { parameter: "", setUp, value, pass: () => "" };
  return {
    parameter: "$handed",
    setUp: "",
    value: "$handed",
    pass: (each) => `$item={${each}}`,
  };
}

function propsOf({ parameter }: Access, others = ""): string {
  return `{ ${others}${parameter && `$item: ${parameter}`} }`;
}

function readingIn(
  reader: (typeof READERS)[number],
  value: string,
  access: Access,
  show: (read: string, key?: string) => string,
): Reading {
  const inner = `READ(${access.value})`;
  const leaf = `function $Leaf(${propsOf(access)}) { ${access.setUp} return ${show(inner)}; }`;
  const list = (item: string): string => `{["x", "y"].map(($row) => ${item})}`;
  switch (reader) {
    case "owner":
      return { element: show(`READ(${value})`), declarations: [] };
    case "list item":
      return { element: list(show(`READ(${value})`, " key={$row}")), declarations: [] };
    case "hook":
      return {
        setUp: `const $result = $useReading(${access.parameter && value});`,
        element: show("$result"),
        declarations: [
          `function $useReading(${access.parameter}) { useId(); ${access.setUp} return ${inner}; }`,
        ],
      };
    case "child":
      return { element: `<$Leaf ${access.pass(value)} />`, declarations: [leaf] };
    case "child in a list":
      return { element: list(`<$Leaf key={$row} ${access.pass(value)} />`), declarations: [leaf] };
    case "grandchild":
      return {
        element: `<$Middle ${access.pass(value)} />`,
        declarations: [
          leaf,
          `function $Middle(${propsOf(access)}) { return <p><$Leaf ${access.pass(access.value)} /></p>; }`,
        ],
      };
  }
}

/**
 * A program whose button makes a component render again. Unless it is pure, the button first changes
 * a value in place, which that component or one below it shows in an `<output>`.
 */
export function sketchOf(dice: Dice, isPure: boolean): Sketch {
  const home = dice.pick(isPure ? HOMES : [...HOMES, REF, LET]);
  const subject = home === LET ? NUMBER : dice.pick(isPure ? PURE : CHANGING);
  const reader = dice.pick(READERS);
  // A forced render says that something has changed in place, so a pure program has none.
  const [trigger, state, shown, again] = isPure ? TRIGGERS[0] : dice.pick(TRIGGERS);
  const access = accessTo(home, dice);
  const reading = readingIn(reader, home.value, access, (read, key = "") =>
    isPure ? `<Show${key} tally="shown" value={${read}} />` : `<output${key}>{${read}}</output>`,
  );

  const isDelegated = !isPure && dice.chance(25);
  const button = (value: string, then: string): string =>
    `<button onClick={() => { ${isPure ? "" : `WRITE(${value});`} ${then}; }} />`;
  const control = `function $Control(${propsOf(access, "$onDone: $done, ")}) { ${access.setUp} return ${button(access.value, "$done()")}; }`;
  const owner = `function $Owner($props) {
  ${home.setUp ?? ""} ${state} ${reading.setUp ?? ""}
  return <div>${shown}${reading.element}${
    isDelegated
      ? `<$Control ${access.pass(home.value)} $onDone={() => ${again}} />`
      : button(home.value, again)
  }</div>;
}`;
  const declarations = [
    ...(subject.maker === undefined ? [] : [subject.maker]),
    ...(home.declarations ?? []),
    ...reading.declarations,
    ...(isDelegated ? [control] : []),
    owner,
    `function $Root() { ${home.root ?? "return <$Owner />;"} }`,
  ];
  return {
    traits: [
      subject.name,
      `kept in ${home.name}`,
      `read in ${reader}`,
      ...(isPure ? [] : [`changed by ${isDelegated ? "child" : "owner"}`, trigger]),
    ],
    declarations: declarations.map((text) => text.replace("MAKE", () => subject.make)),
    read: dice.pick(subject.reads),
    write: isPure ? "" : dice.pick(subject.writes),
    variable: home.declarations !== undefined && home.setUp === undefined ? home.value : null,
  };
}
