import { rmSync } from "node:fs";
import { parseArgs } from "node:util";
import { printUnit } from "@rote/hir";
import { compile } from "../compile.js";
import { checkFixture } from "../fixtures/check.js";
import { loadFixtures, orphanedSnapshots, type Fixture } from "../fixtures/fixture.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    update: { type: "boolean", short: "u", default: false },
    passes: { type: "boolean", default: false },
  },
});

function printPasses({ name, source, options }: Fixture): void {
  const { code } = compile(source, {
    filename: name,
    options,
    afterPass: (unit, pass) => console.log(`== ${name}: ${pass.name}\n${printUnit(unit)}`),
  });
  console.log(code);
}

const fixtures = loadFixtures().filter(
  ({ name }) => positionals.length === 0 || positionals.some((part) => name.includes(part)),
);
let failed = 0;
for (const fixture of fixtures) {
  if (values.passes) printPasses(fixture);
  const problems = await checkFixture(fixture, values.update).catch((error) => [String(error)]);
  for (const problem of problems) console.log(`${fixture.name}: ${problem}\n`);
  if (problems.length > 0) failed++;
}
const orphans = orphanedSnapshots();
for (const file of orphans) {
  if (values.update) rmSync(file);
  else console.log(`${file} has no fixture.`);
}
console.log(`${fixtures.length - failed} of ${fixtures.length} fixtures pass.`);
const passes = failed === 0 && fixtures.length > 0 && (values.update || orphans.length === 0);
process.exit(passes ? 0 : 1);
