import type * as t from "@babel/types";
import { withoutCasts } from "@rote/edits";
import {
  ANY_KEY,
  NO_VARIABLES,
  STEADY,
  TypeKind,
  type Conduct,
  type Type,
  type VariableId,
  type VariableSet,
} from "@rote/hir";
import { asOutside, isFreezer, OUTSIDE_TYPE } from "@rote/knowledge";
import { lastName } from "../callees.js";
import { rootName } from "../hook-calls.js";
import type { Binding } from "../scope.js";
import type { Definition } from "./definition.js";
import type { VariableFacts } from "./project-variable.js";
import type { SourceFile } from "./source-file.js";

/** `as const` and `Object.freeze` say that no other module is meant to change it. */
function isDeclaredFixed(value: t.Node | null | undefined): boolean {
  if (value?.type === "TSSatisfiesExpression") return isDeclaredFixed(value.expression);
  if (value?.type === "CallExpression")
    return isFreezer(rootName(value.callee), lastName(value.callee));
  const type = value?.type === "TSAsExpression" ? value.typeAnnotation : null;
  return type?.type === "TSTypeReference" && lastName(type.typeName) === "const";
}

/** Works out a variable's facts from its file's tree. */
export class SourceVariable implements VariableFacts {
  /** @param binding Null for a value that has no name in its file. */
  constructor(
    readonly file: SourceFile,
    readonly binding: Binding | null,
    readonly definition: Definition | null,
    readonly key: string,
  ) {}

  get id(): VariableId {
    return this.file.owner.variable(this.key).id;
  }

  private get initializer(): t.Node | null | undefined {
    const declaration = this.binding?.declaration;
    if (declaration == null) return this.definition?.node.body;
    return declaration.type === "VariableDeclarator" ? declaration.init : declaration;
  }

  get type(): Type {
    const { definition, binding } = this;
    if (definition === null || binding?.isReassigned) return OUTSIDE_TYPE;
    const { type } = definition.summarised();
    if (definition.site !== null) return type;
    const value = asOutside(type.signature?.returns ?? OUTSIDE_TYPE);
    // `api.load = …` further down may replace what the literal was written with.
    return value.signature === null &&
      value.kind === TypeKind.Object &&
      this.file.isDecorated(binding)
      ? OUTSIDE_TYPE
      : value;
  }

  get itemType(): Type | undefined {
    const { definition, binding } = this;
    const value =
      definition?.site === null && !binding?.isReassigned
        ? definition.summarised().type.signature?.returns
        : undefined;
    return value?.kind === TypeKind.Array ? value.properties?.get(ANY_KEY) : undefined;
  }

  /** What its first value was made by. */
  get conduct(): Conduct {
    const { definition } = this;
    return (definition?.site === null && definition.summarised().type.signature?.conduct) || STEADY;
  }

  get contents(): VariableSet {
    const { kind, signature, isRecord } = this.type;
    if (this.initializer?.type === "TSEnumDeclaration" || kind === TypeKind.Primitive)
      return NO_VARIABLES;
    if (signature !== null || isRecord) return { own: [this.id], others: [] };
    return { own: [this.id], others: [this.conduct.outerReads] };
  }

  get isExported(): boolean {
    return this.binding === null || this.file.exportedKeys.has(this.key);
  }

  get isForeign(): boolean {
    const value = this.initializer && withoutCasts(this.initializer);
    const isMade = value?.type === "CallExpression" || value?.type === "NewExpression";
    return isMade && this.type === OUTSIDE_TYPE && !isDeclaredFixed(this.initializer);
  }

  get isOpen(): boolean {
    if (
      !this.isExported ||
      this.type.signature !== null ||
      this.contents === NO_VARIABLES ||
      isDeclaredFixed(this.initializer)
    )
      return false;
    const value = this.initializer && withoutCasts(this.initializer);
    if (value?.type === "ObjectExpression" || value?.type === "ArrayExpression") return true;
    // The language's own objects, such as a `Map` or a `URL`.
    const maker =
      value?.type === "NewExpression" || value?.type === "CallExpression"
        ? rootName(value.callee)
        : null;
    return (
      maker !== null &&
      this.file.survey.root.lookup(maker) === undefined &&
      this.type.signature === null
    );
  }

  /** An exported container that starts empty is there for other modules to fill. */
  get isEmptyContainer(): boolean {
    const value = this.initializer && withoutCasts(this.initializer);
    if (!this.isOpen || value?.type === "CallExpression") return false;
    const parts =
      value?.type === "ObjectExpression"
        ? value.properties
        : value?.type === "ArrayExpression"
          ? value.elements
          : (value as t.NewExpression).arguments;
    return parts.length === 0;
  }

  isPrivateTo({ start, end }: t.Node): boolean {
    const outside = this.file
      .mentionsOf(this.binding!)
      .filter(({ node }) => node.start! < start! || node.end! > end!);
    // That one is its declaration.
    return outside.length === 1;
  }
}
