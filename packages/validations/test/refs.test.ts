import { checkBodies } from "./check.js";

const REF = "const ref = useRef(null);";

checkBodies([
  ["a read", `${REF} return ref.current;`, "ref-read-in-render: ref.current"],
  ["an optional read", `${REF} return ref?.current;`, "ref-read-in-render: ref?.current"],
  [
    "destructuring",
    `${REF} const { current } = ref; return current;`,
    "ref-read-in-render: current",
  ],
  [
    "a read through an alias in map",
    `${REF} const other = ref; return props.a.map(() => other.current);`,
    "ref-read-in-render: other.current",
  ],
  [
    "a read in a helper that render calls",
    `${REF} const read = () => ref.current; return read();`,
    "ref-read-in-render: ref.current",
  ],
  [
    "a read in a reducer",
    `${REF} return useReducer(() => ref.current, 0);`,
    "ref-read-in-render: ref.current",
  ],
  [
    "a read in a helper's parameter",
    `${REF} const read = (a) => a.current; return read(ref);`,
    "ref-read-in-render: a.current",
  ],
  [
    "a read in an object's method",
    `${REF} const a = { read: () => ref.current }; return a.read();`,
    "ref-read-in-render: ref.current",
  ],
  [
    "a read in an assigned method",
    `${REF} const a = {}; a.read = () => ref.current; return a.read();`,
    "ref-read-in-render: ref.current",
  ],
  [
    "a handler beside a method that render calls",
    `${REF} const a = { go: () => ref.current, name: () => 1 }; return <a onClick={a.go}>{a.name()}</a>;`,
  ],
  ["a ref prop", "return props.inputRef.current;", "ref-read-in-render: props.inputRef.current"],
  [
    "a wrapped ref",
    `${REF} return forward(ref).current;`,
    "ref-read-in-render: forward(ref).current",
  ],
  ["an update is one finding", `${REF} ref.current += 1;`, "ref-written-in-render: ref.current"],
  ["a write within", `${REF} ref.current.a.b = 1;`, "ref-written-in-render: ref.current"],
  [
    "a flag is not an initialization",
    `${REF} if (!ref.current) ref.current = true; return ref.current;`,
    "ref-read-in-render: ref.current",
  ],
  [
    "a second write",
    `${REF} if (ref.current == null) { ref.current = make(); ref.current = make(); }`,
    "ref-written-in-render: ref.current",
  ],
  [
    "a write when it is full",
    `${REF} if (ref.current) ref.current = make();`,
    "ref-read-in-render: ref.current",
    "ref-written-in-render: ref.current",
  ],
  [
    "a read of a ref that a handler refills",
    `${REF} ref.current ??= make(); return <a b={ref.current} onClick={() => { ref.current = make(); }} />;`,
    "ref-read-in-render: ref.current",
  ],
  ...[
    "ref.current === null",
    "null == ref.current",
    "!ref.current",
    "props.a && !ref.current",
    "!ref.current && props.a",
    "typeof ref.current === 'undefined'",
  ].map((test) => [
    `initialization under ${test}`,
    `${REF} if (${test}) ref.current = make(); return ref.current;`,
  ]),
  ["initialization with ??=", `${REF} return (ref.current ??= make());`],
  ["initialization with ||=", `${REF} ref.current ||= make(); return ref.current;`],
  ["a ref that nothing can assign", "return useRef(make()).current;"],
  ["the same, destructured", "const { current: id } = useRef(make()); return id;"],
  [
    "a handler through a wrapper",
    `${REF} return <a onClick={guard(() => ref.current.focus())} />;`,
  ],
  [
    "a handler in an object",
    `${REF} const api = {}; api.focus = () => ref.current.focus(); return <A api={api} />;`,
  ],
  [
    "a handler in map",
    `${REF} return props.a.map((b) => <a key={b} onClick={() => ref.current.go(b)} />);`,
  ],
  [
    "a curried handler",
    `${REF} const pick = (a) => () => { ref.current = a; }; return <a onClick={pick(1)} />;`,
  ],
  ["merged refs", `${REF} return <a ref={mergeRefs(ref, props.ref)} />;`],
  ["a ref beside other props", "return <a ref={props.ref} id={props.id} />;"],
  ["data with a `current`", "return props.page.current;"],
]);
