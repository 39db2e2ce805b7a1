import { repeat } from "./repeat.js";

function component(body: string): string {
  return `export default function Component(props) {\n${body}\n}\n`;
}

/** Each maps a size to a valid module whose length is linear in that size. */
export const shapes: Readonly<Record<string, (n: number) => string>> = {
  // n sibling elements, each with its own inline handler.
  jsxChildren: (n) =>
    component(`  return (
    <div>
${repeat(n, (i) => `      <button onClick={() => props.onPick(${i}, props.v${i})}>{props.v${i}}</button>`)}
    </div>
  );`),

  // n state variables, each with a derived object.
  states: (n) =>
    `import { useState } from 'react';\n` +
    component(`${repeat(
      n,
      (i) => `  const [s${i}, setS${i}] = useState(${i});
  const d${i} = { value: s${i} * props.scale, set: setS${i} };`,
    )}
  return <props.View fields={[${repeat(n, (i) => `d${i}`, ", ")}]} />;`),

  // n branches in a row, each reassigning two of three locals.
  sequentialIfs: (n) =>
    component(`  let v0 = [], v1 = [], v2 = [];
${repeat(
  n,
  (i) => `  if (props.c${i}) {
    v${i % 3} = [v${(i + 1) % 3}, props.x${i}];
    v${(i + 2) % 3} = { step: ${i} };
  }`,
)}
  return <props.View a={v0} b={v1} c={v2} />;`),

  // One switch with n cases that meet in a single join.
  switchCases: (n) =>
    component(`  let content;
  switch (props.kind) {
${repeat(
  n,
  (i) => `    case ${i}:
      content = <span title="case ${i}">{props.v${i}}</span>;
      break;`,
)}
    default:
      content = null;
  }
  return <div>{content}</div>;`),

  // n objects, each holding the one before, then a mutation through the last.
  aliasChain: (n) =>
    component(`  const o0 = { value: props.value };
${repeat(n, (i) => `  const o${i + 1} = { next: o${i} };`)}
  o${n}.next.touched = props.stamp;
  return <props.View first={o0} last={o${n}} />;`),

  // n closures, each calling the one before; the innermost mutates a local.
  closureChain: (n) =>
    component(`  const seen = [];
  const f0 = (x) => seen.push(x);
${repeat(n, (i) => `  const f${i + 1} = (x) => f${i}(x + props.step);`)}
  f${n}(props.start);
  return <props.View seen={seen} />;`),

  // Elements nested n deep.
  deepJsx: (n) =>
    component(`  return (
${repeat(n, (i) => `    <div id={props.v${i}}>`)}
      {props.children}
${repeat(n, () => "    </div>")}
  );`),

  // n optional chains that share prefixes.
  optionalChains: (n) =>
    component(`${repeat(n, (i) => `  const v${i} = [props.data?.group${i % 10}?.item${i}?.value];`)}
  return <props.View values={[${repeat(n, (i) => `v${i}`, ", ")}]} />;`),

  // n blocks in a row, each two nested loops around a try/catch.
  loopsAndTry: (n) =>
    component(`  const out = [];
${repeat(
  n,
  (i) => `  for (const row of props.rows${i}) {
    for (let i = 0; i < row.length; i++) {
      try {
        out.push(JSON.parse(row[i]));
      } catch {
        out.push(${i});
      }
    }
  }`,
)}
  return <props.View out={out} />;`),

  // Loops nested n deep around one reassignment and one mutation.
  deepLoops: (n) =>
    component(`  const out = [];
  let last = null;
${repeat(n, (i) => `  for (const x${i} of props.list${i}) {`)}
    out.push(last);
    last = { x: x${n - 1} };
${repeat(n, () => "  }")}
  return <props.View out={out} last={last} />;`),

  // n small, independent components: the linear baseline.
  manyComponents: (n) =>
    `import { useState } from 'react';\n` +
    repeat(
      n,
      (i) => `export function Item${i}({ label, items }) {
  const [count, setCount] = useState(${i});
  const visible = items.filter((item) => item.rank > count);
  return <button onClick={() => setCount(count + 1)}>{label}: {visible.length}</button>;
}
`,
    ),
};
