import type { VariableId, VariableSet } from "@rote/hir";
import type { ProjectFile } from "../project/project-file.js";
import { answersHold, answersOf, currentDigest, type KeptAnswer } from "./answers.js";
import { packSets, setsIn } from "./packing.js";
import type { Packed } from "./shelf.js";

/** An output, with all that it was concluded from. */
interface Entry<Output> {
  readonly textDigest: string;
  readonly answers: readonly KeptAnswer[];
  /** The digest of each entangled variable of the file itself. */
  readonly own: readonly (readonly [key: string, digest: string | undefined])[];
  /** The sets of variables of which it asked whether they change. */
  readonly sets: Packed;
  readonly written: readonly VariableId[];
  readonly changes: string;
  readonly output: Output;
}

function digestChanges(
  { graph, changes }: ProjectFile,
  sets: readonly VariableSet[],
  written: readonly VariableId[],
): string {
  const found = sets.map((set) => changes.causes.in(set) ?? changes.hasWritable(set));
  const writable = written.map((id) => graph.variableWith(id).change.isWritable);
  return graph.archive!.store.digest(JSON.stringify([found, writable]));
}

/** What an earlier build made of a file under these settings, if this one would make the same. */
export function recallOutput<Output>(file: ProjectFile, settings: string): Output | undefined {
  const { ledger } = file;
  if (ledger === null) return undefined;
  const { archive } = ledger;
  // The file's own facts may be needed, and its old imports are best settled before any analysis.
  ledger.settle();
  const entry = archive.read<Entry<Output>>(`${settings} ${file.name}`);
  if (entry?.textDigest !== ledger.textDigest || !answersHold(file, entry.answers))
    return undefined;
  if (entry.own.some(([key, digest]) => currentDigest(file.variable(key)) !== digest))
    return undefined;
  archive.shelf.receive(entry.sets);
  const sets = setsIn(archive.shelf, entry.sets);
  return sets && digestChanges(file, sets, entry.written) === entry.changes
    ? entry.output
    : undefined;
}

/** For a file that has just been compiled. The output must be plain data. */
export function keepOutput<Output>(file: ProjectFile, settings: string, output: Output): void {
  const { ledger } = file;
  if (ledger === null) return;
  const { asked, writtenAbroad } = file.tree.changes;
  const [sets, written] = [[...asked], Array.from(writtenAbroad, ({ id }) => id)];
  asked.clear();
  ledger.archive.write(`${settings} ${file.name}`, {
    textDigest: ledger.textDigest,
    changes: digestChanges(file, sets, written),
    answers: answersOf(file),
    own: Array.from(ledger.entangled, (key) => [key, ledger.digestOf(key)]),
    sets: packSets(ledger.archive.shelf, sets),
    written,
    output,
  } satisfies Entry<Output>);
}
