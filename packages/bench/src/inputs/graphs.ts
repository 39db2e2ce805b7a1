export type Files = [path: string, source: string][];

/** How deep the chain runs. */
const DEPTH = 1000;

function helper(kind: string, index: number, next: number | null): Files[number] {
  const [name, inner] = [`${kind}${index}`, `${kind}${next}`];
  const header = next === null ? "" : `import { ${inner} } from "./${inner}";\n`;
  const result = next === null ? "String(n)" : `n > 0 ? ${inner}(n - 1) : names.first`;
  return [
    `src/${kind}/${name}.js`,
    `${header}const names = { first: "${name}" };\nexport const ${name} = (n) => ${result};\n`,
  ];
}

function component(index: number, cycleLength: number): Files[number] {
  const [chain, cycle] = [`chain${index % DEPTH}`, `cycle${index % cycleLength}`];
  const child = index === 0 ? null : `Card${Math.floor((index - 1) / 4)}`;
  return [
    `src/cards/${Math.floor(index / 100)}/Card${index}.jsx`,
    `import { useState } from "react";
import { ${[chain, cycle, child ?? []].flat().join(", ")} } from "../../index";

export function Card${index}({ rows, onPick }) {
  const [count, setCount] = useState(0);
  return (
    <section title={${chain}(count)} onClick={() => setCount(count + 1)}>
      {rows.map((row) => <p key={row.id} onClick={() => onPick(row)}>{${cycle}(row.size)}</p>)}
      <${child ?? "hr"} rows={rows} onPick={onPick} />
    </section>
  );
}
`,
  ];
}

/** A chain of helpers, a cycle through a tenth of the files, and components that get those and each other from one barrel. */
export function tangledProject(size: number): Files {
  const files: Files = [];
  const cycleLength = size / 10;
  for (let index = 0; index < DEPTH; index++)
    files.push(helper("chain", index, index + 1 < DEPTH ? index + 1 : null));
  for (let index = 0; index < cycleLength; index++)
    files.push(helper("cycle", index, (index + 1) % cycleLength));
  for (let index = 0; files.length < size - 1; index++) files.push(component(index, cycleLength));
  const barrel = files.map(([path]) => `export * from ".${path.slice("src".length)}";\n`);
  return [...files, ["src/index.js", barrel.join("")]];
}
