import type * as t from "@babel/types";
import type { Cause, OuterVariable, Type, VariableId, VariableSet } from "@rote/hir";
import { withHazardsOnly } from "@rote/knowledge";
import type { Definition } from "./definition.js";
import type { ProjectFile } from "./project-file.js";
import type { SourceVariable } from "./variable.js";

/** All that other code can learn of a variable, apart from whether it changes. */
export interface VariableFacts extends Omit<OuterVariable, "id" | "isPrivateTo"> {
  readonly isExported: boolean;
}

/** Whether a variable changes in place, whoever asks. */
export interface Change {
  readonly name: string;
  readonly cause: Cause | null;
  /** Whether a write in another file counts. */
  readonly isWritable: boolean;
}

/** A variable as analyses hold it. It outlives its file's tree, and may never need one. */
export class ProjectVariable implements OuterVariable {
  readonly id: VariableId;
  private known: VariableFacts | undefined;
  private knownChange: Change | undefined;

  constructor(
    readonly file: ProjectFile,
    readonly key: string,
  ) {
    this.id = `${file.name ?? ""}#${key}`;
  }

  private get declared(): SourceVariable {
    return this.file.tree.variableAt(this.key);
  }

  /** What has to be summarised before its facts are known. */
  get definition(): Definition | null {
    this.known ??= this.file.ledger?.factsOf(this.key);
    return this.known === undefined ? this.declared.definition : null;
  }

  /** In a cycle they are what is known so far. */
  get facts(): VariableFacts {
    if (this.known !== undefined) return this.known;
    this.definition?.summarised();
    if (this.conclude()) return this.known!;
    this.file.graph.summariser.afterCycle(this.id, () => this.conclude());
    return this.declared;
  }

  private conclude(): boolean {
    if (this.known !== undefined) return true;
    const { declared } = this;
    if (declared.definition?.isFinal === false) return false;
    const { type, itemType, contents, isOpen, isForeign, isExported } = declared;
    const facts = { type, itemType, contents, isOpen, isForeign, isExported };
    const isEntangled = declared.definition?.isEntangled === true;
    this.known = this.file.ledger?.keepFacts(this.key, facts, isEntangled) ?? facts;
    return true;
  }

  get change(): Change {
    const { file, key } = this;
    this.knownChange ??= file.ledger?.changeOf(key);
    if (this.knownChange === undefined) {
      this.knownChange = file.tree.changes.ofOwn(this.declared, this.facts);
      file.ledger?.keepChange(key, this.knownChange);
    }
    return this.knownChange;
  }

  get type(): Type {
    return this.facts.type;
  }

  get itemType(): Type | undefined {
    return this.facts.itemType;
  }

  get contents(): VariableSet {
    return this.facts.contents;
  }

  get isOpen(): boolean {
    return this.facts.isOpen;
  }

  get isForeign(): boolean {
    return this.facts.isForeign;
  }

  isPrivateTo(node: t.Node): boolean {
    return !this.facts.isExported && this.declared.isPrivateTo(node);
  }
}

/** A variable as another file sees it, where its summary may be out of date. */
export class CautiousVariable implements OuterVariable {
  readonly itemType = undefined;

  constructor(readonly actual: ProjectVariable) {}

  get id(): VariableId {
    return this.actual.id;
  }

  get type(): Type {
    return withHazardsOnly(this.actual.type);
  }

  get contents(): VariableSet {
    return this.actual.contents;
  }

  get isOpen(): boolean {
    return this.actual.isOpen;
  }

  get isForeign(): boolean {
    return this.actual.isForeign;
  }

  isPrivateTo(): boolean {
    return false;
  }
}

export function definitionBehind(variable: OuterVariable | undefined): Definition | null {
  const actual = variable instanceof CautiousVariable ? variable.actual : variable;
  return actual instanceof ProjectVariable ? actual.definition : null;
}
