import type { Files } from "../project/index.js";
import { Dice } from "../random/dice.js";
import { extractHelpers } from "./extract.js";
import { sketchOf } from "./generate.js";
import { inManyModules, inOneModule } from "./layout.js";
import { rename } from "./rename.js";

export const SPELLINGS = ["written", "renamed", "extracted", "moved", "all"] as const;
export type Spelling = (typeof SPELLINGS)[number];

export interface SpeltProgram {
  readonly traits: readonly string[];
  /** The program as written, after each rewrite alone, and after all three. They behave alike. */
  readonly spellings: Readonly<Record<Spelling, Files>>;
}

function programOf(seed: number, isPure: boolean): SpeltProgram {
  const dice = new Dice(seed, new Map()).part();
  const sketch = sketchOf(dice.part(), isPure);
  const extracted = extractHelpers(sketch, dice.part());
  return {
    traits: sketch.traits,
    spellings: {
      written: inOneModule(sketch, dice.part()),
      renamed: inOneModule(rename(sketch, dice.part()), dice.part()),
      extracted: inOneModule(extracted, dice.part()),
      moved: inManyModules(sketch, dice.part()),
      all: inManyModules(rename(extracted, dice.part()), dice.part()),
    },
  };
}

/** Each click changes a value in place or outside React, and a render follows that shows it. */
export function changingProgram(seed: number): SpeltProgram {
  return programOf(seed, false);
}

/** Each click renders again, and leaves alone the value from which the program derives its result. */
export function pureProgram(seed: number): SpeltProgram {
  return programOf(seed, true);
}
