import { COMPILERS, type Compile } from "../compilers.js";
import { shapes } from "../inputs/shapes.js";
import { figure, table, type Report } from "../report.js";
import { interleave, milliseconds } from "../sampling.js";

/** The parser's stack limits nesting. */
const SMALL_SIZES: Readonly<Record<string, number>> = { deepLoops: 10, deepJsx: 50 };
const FILENAME = "shape.jsx";

function exponent([small, large]: readonly number[]): string {
  return Math.log10(large! / small!).toFixed(2);
}

async function measure(compile: Compile, sources: readonly string[]): Promise<string[]> {
  const outputs = sources.map((source) => compile(source, FILENAME));
  if (outputs.some(({ compiled }) => compiled === 0)) return ["not compiled", "", ""];
  const samples = await interleave(sources, 5, (source, round) =>
    milliseconds(() => compile(`${source}// ${round}\n`, FILENAME)),
  );
  const best = samples.map((own) => Math.min(...own));
  const sizes = outputs.map(({ code }) => code.replace(/\s+/g, "").length);
  return [figure(best[1]!), exponent(best), exponent(sizes)];
}

export async function run(): Promise<Report> {
  const [direct, inBabel] = [COMPILERS.Rote(), COMPILERS["Rote in Babel"]()];
  const rows: string[][] = [];
  for (const [name, shape] of Object.entries(shapes)) {
    const size = SMALL_SIZES[name] ?? 100;
    const sources = [shape(size), shape(10 * size)];
    const cells = [...(await measure(direct, sources)), ...(await measure(inBabel, sources))];
    rows.push([`\`${name}\``, figure(10 * size), ...cells]);
  }
  const head = ["Shape", "n", "`transform`, ms", "Time", "Size", "In Babel, ms", "Time", "Size"];
  return { sections: { scaling: table(head, rows) } };
}
