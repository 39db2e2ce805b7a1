import { defaultPipeline } from "@rote/babel-adapter";
import { Op, type Instruction, type Pass, type Unit } from "@rote/hir";
import { compile, type CompileOptions } from "./compile.js";

/** The default passes, up to and including the one with this name. */
export function passesThrough(name: string): Pass[] {
  const { passes } = defaultPipeline;
  const last = passes.findIndex((pass) => pass.name === name);
  if (last < 0) throw new Error(`The default pipeline has no pass named "${name}".`);
  return passes.slice(0, last + 1);
}

/**
 * Runs passes on the last top-level function of a snippet, whatever its name. A string stands for
 * the default passes through the one that it names.
 */
export function runPasses(
  source: string,
  passes: string | readonly Pass[],
  settings: CompileOptions = {},
): Unit {
  const { units } = compile(source, {
    ...settings,
    passes: typeof passes === "string" ? passesThrough(passes) : passes,
    options: { compilationMode: "all", ...settings.options },
  });
  const unit = units.at(-1);
  if (unit === undefined) throw new Error("The snippet holds no function to compile.");
  return unit;
}

/** The last instruction whose syntax is exactly `text`, within the unit made from `source`. */
export function instructionAt(unit: Unit, source: string, text: string): Instruction {
  const { instructions, bodySize } = unit.get("hir");
  const found = instructions
    .slice(0, bodySize)
    .findLast((each) => isValue(each) && sourceOf(source, each) === text);
  if (found === undefined) throw new Error(`No instruction is written as \`${text}\`.`);
  return found;
}

function isValue({ op }: Instruction): boolean {
  return op !== Op.Branch && op !== Op.Capture && op !== Op.Return;
}

export function sourceOf(source: string, { node }: Instruction): string {
  return source.slice(node.start!, node.end!);
}
