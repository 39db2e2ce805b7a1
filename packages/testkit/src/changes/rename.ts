import type { Dice } from "../random/dice.js";
import { NAME, namesIn, type Sketch } from "./sketch.js";

/** Most of these mean something in the language, the browser or a library, and nothing here. */
const WORDS =
  `get set has add push sort map filter find at join keys values entries size length trim
  toFixed current value state store cache history location form table row column watch getState
  getValues getSize dispatch update forceUpdate subscribe emit format t now random inputRef config
  theme render reset clear next data apple pebble willow`.split(/\s+/);

const COMPONENTS = "Row Table Provider Context Form Trans Observer Link Store Pebble".split(" ");

const HOOKS = "useStore useForm useUpdate useTable useSelector useLatest usePebble".split(" ");

/** Gives every variable, property and prop another name. Components and hooks remain what they are. */
export function rename(sketch: Sketch, dice: Dice): Sketch {
  const { declarations, read, write, variable } = sketch;
  const [words, components, hooks] = [[...WORDS], [...COMPONENTS], [...HOOKS]];
  const names = new Map<string, string>();
  for (const name of namesIn([...declarations, read, write].join("\n"))) {
    const unused = /^\$use[A-Z]/.test(name) ? hooks : /^\$[A-Z]/.test(name) ? components : words;
    names.set(name, name === "$Root" ? name : `$${unused.splice(dice.below(unused.length), 1)}`);
  }
  const renamed = (text: string): string => text.replace(NAME, (name) => names.get(name)!);
  return {
    ...sketch,
    declarations: declarations.map(renamed),
    read: renamed(read),
    write: renamed(write),
    variable: variable && renamed(variable),
  };
}
