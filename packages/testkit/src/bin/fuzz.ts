import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { format } from "prettier";
import { checkProgram, shrink, type Failure } from "../random/check.js";
import { randomProgram, randomScreen, type RandomProgram } from "../random/program.js";

const { values } = parseArgs({
  options: {
    seeds: { type: "string", default: "1-5000" },
    screens: { type: "boolean", default: false },
    babel: { type: "boolean", default: false },
    failures: { type: "string", default: "5" },
    brief: { type: "boolean", default: false },
    save: { type: "string" },
  },
});

const range = /^(\d+)(?:-(\d+))?$/.exec(values.seeds);
if (range === null) throw new Error(`--seeds takes a number or a range, not "${values.seeds}".`);

const generate = values.screens ? randomScreen : randomProgram;
const check = (program: RandomProgram): Promise<Failure | null> =>
  checkProgram(program, values.babel ? "babel" : "text");

async function report(seed: number): Promise<void> {
  const program = await shrink(seed, check, generate);
  const { kind, detail } = (await check(program))!;
  const text = `// modes: ${program.mode}\n// options: ${JSON.stringify(program.options)}\n${program.source}`;
  const fixture = await format(text, { parser: "babel-ts", printWidth: 100 });
  console.log(`Seed ${seed}: ${kind}\n${detail}\n\n${fixture}`);
  if (values.save === undefined) return;
  mkdirSync(values.save, { recursive: true });
  writeFileSync(
    path.join(values.save, `${values.screens ? "screen" : "seed"}-${seed}.tsx`),
    fixture,
  );
}

let [checked, failed] = [0, 0];
for (let seed = Number(range[1]); seed <= Number(range[2] ?? range[1]); seed++) {
  checked++;
  const failure = await check(generate(seed));
  if (failure === null) continue;
  if (values.brief) console.log(`Seed ${seed}: ${failure.kind}`);
  else await report(seed);
  if (++failed >= Number(values.failures)) break;
}
console.log(`${failed} of ${checked} programs failed.`);
process.exit(failed === 0 ? 0 : 1);
