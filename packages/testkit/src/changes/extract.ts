import type { Dice } from "../random/dice.js";
import type { Sketch } from "./sketch.js";

/** Ways to declare a helper, each with the expression that names it. */
const FORMS: readonly ((name: string, parameter: string, body: string) => [string, string])[] = [
  (name, parameter, body): [string, string] => [
    `function ${name}(${parameter}) { return ${body}; }`,
    name,
  ],
  (name, parameter, body): [string, string] => [
    `const ${name} = (${parameter}) => (${body});`,
    name,
  ],
  (name, parameter, body): [string, string] => [
    `const ${name} = { $member(${parameter}) { return ${body}; } };`,
    `${name}.$member`,
  ],
];

function extractOnce(sketch: Sketch, part: "read" | "write", name: string, dice: Dice): Sketch {
  const { variable, declarations } = sketch;
  const isGiven = sketch[part].includes("@") && (variable === null || dice.chance(50));
  const body = sketch[part].replaceAll("@", () => (isGiven ? "$argument" : variable!));
  const [helper, callee] = dice.pick(FORMS)(name, isGiven ? "$argument" : "", body);
  return {
    ...sketch,
    declarations: [helper, ...declarations],
    [part]: `${callee}(${isGiven ? "@" : ""})`,
  };
}

/** Moves the read, the write or both into helpers, up to two calls deep. */
export function extractHelpers(sketch: Sketch, dice: Dice): Sketch {
  const writes = sketch.write === "" ? 0 : dice.below(3);
  const reads = writes === 0 ? 1 + dice.below(2) : dice.below(3);
  for (let depth = 0; depth < reads; depth++)
    sketch = extractOnce(sketch, "read", `$look${depth}`, dice);
  for (let depth = 0; depth < writes; depth++)
    sketch = extractOnce(sketch, "write", `$alter${depth}`, dice);
  return sketch;
}
