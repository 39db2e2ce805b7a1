// What a file was told of other files, in a form that a later build can check.
import type { Meaning } from "../project/linked-names.js";
import type { Declaration } from "../project/outline.js";
import type { ProjectFile } from "../project/project-file.js";
import type { ProjectVariable } from "../project/project-variable.js";

export type KeptAnswer = readonly [
  declaration: Declaration,
  members: readonly string[],
  meaning: string,
  /** The variable's file and the digest of its facts, unless nothing has read them. */
  facts?: readonly [file: string, digest: string],
];

function spell(meaning: Meaning | undefined): string {
  if (meaning === undefined) return "";
  const { kind, source, imported, changes, variable, member, isMacro, isImported } = meaning;
  const flags = [changes, member !== undefined, isMacro, isImported].map((flag) => (flag ? 1 : 0));
  return [kind, source, imported, variable?.id, flags.join("")].join("\n");
}

export function answersOf(file: ProjectFile): KeptAnswer[] {
  return file.questions.list().map(({ declaration, members, answer }) => {
    const variable = answer?.variable;
    const digest = variable?.file.ledger!.digestOf(variable.key);
    if (digest === undefined) return [declaration, members, spell(answer)];
    return [declaration, members, spell(answer), [variable!.file.name!, digest]];
  });
}

/** The digest of a variable's facts as they are now. Within another summary it cannot be worked out. */
export function currentDigest(variable: ProjectVariable): string | undefined {
  const { file, key } = variable;
  file.ledger!.settle();
  if (file.ledger!.digestOf(key) === undefined && !file.graph.summariser.isBusy)
    void variable.facts;
  return file.ledger!.digestOf(key);
}

/** Whether a file would be told the same again. If so, it counts as having asked. */
export function answersHold(
  file: ProjectFile,
  answers: readonly KeptAnswer[],
  digestOf: (variable: ProjectVariable) => string | undefined = currentDigest,
): boolean {
  const questions = [];
  for (const [declaration, members, meaning, facts] of answers) {
    let answer: Meaning | undefined = file.names.meaningOf(declaration);
    for (const name of members) answer = answer?.member?.(name);
    if (spell(answer) !== meaning || (facts && digestOf(answer!.variable!) !== facts[1]))
      return false;
    questions.push({ declaration, members, answer });
  }
  for (const question of questions) file.questions.note(question);
  return true;
}
