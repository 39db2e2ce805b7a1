import { compile, type Route } from "../compile.js";
import { firstDifference, render } from "../render.js";
import { Cut } from "./dice.js";
import { randomProgram, type Generate, type RandomProgram } from "./program.js";

export interface Failure {
  /** "crash" is an error in Rote, "skip" a function left as written, "wrong" a miscompilation. */
  readonly kind: "crash" | "skip" | "wrong";
  readonly detail: string;
}

export type Check = (program: RandomProgram) => Promise<Failure | null>;

const BLAMES_ROTE = new Set(["Invariant", "Todo", "UnsupportedSyntax"]);

/** Compiles a program, and renders it beside its source. */
export async function checkProgram(
  { source, mode, options }: RandomProgram,
  route: Route = "text",
): Promise<Failure | null> {
  const expected = await render(source, { mode });
  // A cut can leave a variable undeclared, and that program proves nothing.
  if (expected.lines.some((line) => line.includes("ReferenceError"))) return null;
  try {
    const { code, diagnostics } = compile(source, { route, options });
    const blame = diagnostics.find(({ category }) => BLAMES_ROTE.has(category));
    if (blame !== undefined) return { kind: "skip", detail: blame.message };
    const difference = firstDifference(expected, await render(code, { mode }));
    return difference === null ? null : { kind: "wrong", detail: difference };
  } catch (error) {
    return { kind: "crash", detail: String(error) };
  }
}

/** Cuts parts from a seed's program for as long as it keeps failing in the same way. */
export async function shrink(
  seed: number,
  check: Check,
  generate: Generate = randomProgram,
): Promise<RandomProgram> {
  let cuts = new Map<number, Cut>();
  let smallest = generate(seed);
  const kind = (await check(smallest))?.kind;
  const stillFails = (program: RandomProgram): Promise<boolean> =>
    // A cut can also leave a `break` outside its loop.
    check(program).then(
      (failure) => failure !== null && failure.kind === kind,
      () => false,
    );

  for (let before = Infinity; smallest.source.length < before;) {
    before = smallest.source.length;
    for (let index = 0; index < smallest.parts.length; index++) {
      for (const cut of [Cut.Drop, Cut.Leaf, Cut.Unwrap]) {
        const tried = new Map(cuts).set(smallest.parts[index]!, cut);
        const program = generate(seed, tried);
        if (program.source.length >= smallest.source.length || !(await stillFails(program)))
          continue;
        [cuts, smallest] = [tried, program];
        break;
      }
    }
  }
  return smallest;
}
