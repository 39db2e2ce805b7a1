import { decodedMappings, TraceMap } from "@jridgewell/trace-mapping";
import { expect, test } from "vitest";
import { randomEdits } from "./random-edits.js";
import { commentsOf, generate, normalize, viaAst, viaText } from "./routes.js";

const SOURCE = `#!/usr/bin/env node
export default async function Tëst({ a = 1, ...rest }, [, b]) {
  "worklet" // directive
  const f = x => x, g = async (/* none */) => ({ a, b }) // two
  ;[a, , b].map(y => (
    // inside
    <ul k=<i/> {...rest}>text<li>{y}</li>
      {/* empty */}
    </ul>
  ))
  let h = () => {}
  /* before */ (await g)(\`a
    \${a + -b}\`)
  new a.b.C(b)\`t\`
  if (a) b(); else if (b) return(a)
  else a++
  for (let i = a ? b : (a in b); i < 2 ** a;) f(i)
  switch (a) { case 1: a(); b()
    // between
    case 2: { return[a,b] } default: }
  class K { p = () => {}
    ["q"] = a
  }
  (function () { a }).call(a?.b, (a ?? b) || c, "s"in a, a-b, a/b, (a as T).b)
  return typeof a // last
}
`;
const SEEDS = Array.from({ length: 100 }, (_, index) => index + 1);

test("both printers give the same program under random edits, with every comment", () => {
  for (const seed of SEEDS) {
    const source = seed % 2 ? SOURCE : SOURCE.replaceAll("\n", "\r\n");
    const text = viaText(source, randomEdits(seed)).code;
    const generated = generate(viaAst(source, randomEdits(seed)));
    expect(normalize(text), `seed ${seed}`).toBe(normalize(generated));
    expect(commentsOf(text), `seed ${seed}`).toEqual(commentsOf(source));
    expect(commentsOf(generated), `seed ${seed}`).toEqual(commentsOf(source));
  }
});

test("every name of the source maps to its own line and column", () => {
  const sourceLines = SOURCE.split("\n");
  for (const seed of SEEDS) {
    const { code, map } = viaText(SOURCE, randomEdits(seed), {
      sourceMap: true,
      filename: "a.tsx",
    });
    const mappings = decodedMappings(new TraceMap(map!));
    code.split("\n").forEach((text, line) => {
      for (const { 0: word, index } of text.matchAll(/\b(?:rest|map|call|await|y|Tëst)\b/g)) {
        const [, , sourceLine, column] = mappings[line].find(([at]) => at === index)!;
        expect(sourceLines[sourceLine!].slice(column, column! + word.length)).toBe(word);
      }
    });
  }
});
