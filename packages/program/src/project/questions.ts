import { NO_VARIABLES, type OuterName, type OuterVariable } from "@rote/hir";
import { FLUENT_TYPE } from "@rote/knowledge";
import type { Meaning } from "./linked-names.js";
import type { Declaration } from "./outline.js";
import type { Link, ProjectFile } from "./project-file.js";
import { CautiousVariable } from "./project-variable.js";

/** A macro's source never runs in the app. What it gives is written into the module, and can hold no state. */
const MACRO: OuterVariable = {
  id: "macro",
  type: FLUENT_TYPE,
  itemType: undefined,
  contents: NO_VARIABLES,
  isOpen: false,
  isForeign: false,
  isPrivateTo: (): boolean => false,
};

/** A name, or a member of one, whose meaning lies in another file. */
export interface Question {
  readonly declaration: Declaration;
  readonly members: readonly string[];
  readonly answer: Meaning | undefined;
}

/** The names by which a file's analysis sees other files. Its summaries depend on nothing else there. */
export class Questions {
  private readonly asked = new Map<string, Question>();
  private readonly names = new Map<string, OuterName>();

  constructor(private readonly file: ProjectFile) {}

  list(): Question[] {
    return [...this.asked.values()];
  }

  /**
   * Finds the imports on which the results so far rest: the file's own, and those behind each variable
   * that it has met. A result holds this function, which therefore does not hold the file.
   */
  linkFinder(): () => Link[] {
    return linksBehind.bind(null, this.list());
  }

  note(question: Question): void {
    this.asked.set([question.declaration.key, ...question.members].join("\0"), question);
  }

  nameOf(declaration: Declaration): OuterName {
    let name = this.names.get(declaration.key);
    if (name === undefined) {
      const answer = this.file.names.meaningOf(declaration);
      if (answer.links.length > 0) this.note({ declaration, members: [], answer });
      this.names.set(declaration.key, (name = this.present(declaration, [], answer, false)));
    }
    return name;
  }

  private present(
    declaration: Declaration,
    path: readonly string[],
    { kind, source, imported, changes, variable, member, isMacro, isImported }: Meaning,
    isInImport: boolean,
  ): OuterName {
    const isAbroad = isInImport || isImported === true;
    const isCautious = isAbroad && !this.file.graph.options.trustImports;
    const memberNamed = (name: string): OuterName | undefined => {
      const [members, answer] = [[...path, name], member!(name)];
      if (isAbroad || answer?.links.length) this.note({ declaration, members, answer });
      return answer && this.present(declaration, members, answer, isAbroad);
    };
    return {
      kind,
      source,
      imported,
      changes,
      variable: isMacro
        ? MACRO
        : variable && isCautious
          ? new CautiousVariable(variable)
          : variable,
      member: member && memberNamed,
    };
  }
}

function linksBehind(start: readonly Question[]): Link[] {
  const links = new Set<Link>();
  const files = new Set<ProjectFile>();
  const add = (questions: readonly Question[]): void => {
    for (const { answer } of questions) {
      for (const link of answer?.links ?? []) links.add(link);
      if (answer?.variable !== undefined) files.add(answer.variable.file);
    }
  };
  add(start);
  for (const file of files) add(file.questions.list());
  return [...links];
}
