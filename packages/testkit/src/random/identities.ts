import type { Production } from "./productions.js";

/** An effect that tells each time that the first hole has a new identity. */
const WATCH = 'useEffect(() => { log("new #1"); }, [#1]);';

function listening(listener: string): string {
  return `emitter.on(${listener}); return () => emitter.off(${listener});`;
}

const NULLABLE = "const #state:opt = useMemo(#counted:opt, [#deps]);";

/**
 * Hooks that show identities. The memos list only what is as steady in the source as it is once
 * compiled, so they and their effects must run exactly as often in both.
 */
const HOOKS: readonly (readonly [weight: number, template: string])[] = [
  [1, `${NULLABLE} const #def:num = #1 ? #1.a : #num;`],
  [0.5, `${NULLABLE} const #def:num = #1?.b ?? #num; ${WATCH}`],
  [0.5, `${NULLABLE} const #def:el = <div>{#1 && <b>{#1.a}</b>}</div>;`],
  [0.5, `${NULLABLE} if (#1 == null) return #result; const #def:num = #1.a;`],
  ...[
    ['"text"', "`${#1}`"],
    ["() => 1", "String(#1())"],
    ["[1]", "#1.join()"],
  ].map(([value, use]): [number, string] => [
    0.3,
    `const #def:name = useMemo(() => { ran("#1"); return #var:num > 2 ? ${value} : null; }, [#3]); const #def:str = #1 ? ${use} : #str;`,
  ]),
  [0.3, "const #def:num = useMemo(#counted:num, [#deps]);"],
  [0.3, "const #def:bool = useMemo(#counted:bool, [#var:num, #deps]);"],
  [0.7, `const #state:obj = useMemo(#counted:obj, [#var:num, #deps]); ${WATCH}`],
  [0.4, `const #state:list = useMemo(#counted:list, [#deps]); ${WATCH}`],
  [0.7, `const #state:fn = useCallback(#steady:num, [#var:num, #deps]); ${WATCH}`],
  [0.3, `const #state:obj = useMemo(makeCounted, [#var:num]); ${WATCH}`],
  ...["const #def:name = #counted:obj;", "function #def:name() { return (#counted:obj)(); }"].map(
    (named): [number, string] => [
      0.4,
      `${named} const #state:obj = useMemo(#1, [#var:num, #deps]); ${WATCH.replaceAll("#1", "#3")}`,
    ],
  ),
  ...["const #def:name = #steady:num;", "function #def:name() { return (#steady:num)(); }"].map(
    (named): [number, string] => [
      0.5,
      `${named} const #state:fn = useCallback(#1, [#var:num, #deps]); ${WATCH.replaceAll("#1", "#3")}`,
    ],
  ),
  [
    0.4,
    'const #def:name = useCallback((node) => { log("attached", node); }, [#var:num]); const #def:el = <i ref={#1} />;',
  ],
  [0.7, `const #def:name = #later:num; useEffect(() => { ${listening("#1")} }, [#1]);`],
  [0.5, `useEffect(() => { const #new:name = #later:num; ${listening("#1")} }, [#deps]);`],
  [
    0.5,
    `const #def:name = useCallback(#steady:num, [#deps]); useEffect(() => { log("listening"); ${listening("#1")} }, [#1]);`,
  ],
  [
    1,
    `const #def:el = <button onClick={() => #var:player.seek()}>{#2.title}</button>; useEffect(() => { const hear = () => #2.position; ${listening("hear")} }, [#2]);`,
  ],
];

export const IDENTITY_HOOKS: readonly Production[] = HOOKS.map((row) => [...row, "hooks"]);
