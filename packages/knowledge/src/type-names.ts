import { FUNCTION_TYPE, type Signature, type Type } from "@rote/hir";
import { describedModules, describeModule, type Provider } from "./libraries/module-types.js";
import { NAMED_TYPES } from "./libraries/reader/named-types.js";
import {
  ARRAY_OR_OUTSIDE_TYPE,
  PRIMITIVE_MEMBERS,
  UNKNOWN_RECEIVER_MEMBERS,
} from "./signatures/collections.js";
import { GLOBALS } from "./signatures/globals.js";
import { STATELESS_PATTERN_TYPE } from "./signatures/patterns.js";
import { CUSTOM_HOOK_TYPE, JSX_RUNTIMES, REACT_TYPE } from "./signatures/react.js";
import { SETTER_TYPE } from "./signatures/summarised.js";

/** In the place of a module's name. */
const BUILT_IN = "";

function builtInTypes(): Type[] {
  return [
    ...Object.values(NAMED_TYPES),
    ...[ARRAY_OR_OUTSIDE_TYPE, CUSTOM_HOOK_TYPE, FUNCTION_TYPE, REACT_TYPE, SETTER_TYPE],
    STATELESS_PATTERN_TYPE,
    ...[GLOBALS, JSX_RUNTIMES, PRIMITIVE_MEMBERS, UNKNOWN_RECEIVER_MEMBERS].flatMap((members) => [
      ...members.values(),
    ]),
  ];
}

function reachableFrom(roots: readonly Type[]): Type[] {
  const found = new Set(roots);
  for (const { properties, signature } of found) {
    properties?.forEach((part) => found.add(part));
    if (signature !== null) found.add(signature.returns);
    for (const overload of signature?.overloads ?? []) found.add(overload.signature.returns);
  }
  return [...found];
}

/** Names for the built-in and the described types, which mean the same in another process. */
export class TypeNames {
  private readonly lists = new Map<string, readonly Type[]>();
  private readonly names = new Map<Type | Signature, string>();
  private namedModules = 0;

  constructor(private readonly provider: Provider | null) {}

  private listOf(source: string): readonly Type[] {
    if (!this.lists.has(source)) {
      const roots = source === BUILT_IN ? builtInTypes() : [describeModule(source, this.provider)!];
      this.lists.set(source, reachableFrom(roots));
    }
    return this.lists.get(source)!;
  }

  private addNames(source: string): void {
    this.listOf(source).forEach((type, index) => {
      for (const part of [type, type.signature])
        if (part !== null && !this.names.has(part)) this.names.set(part, `${index} ${source}`);
    });
  }

  /** A signature goes by the name of a type that has it. */
  of(part: Type | Signature): string | undefined {
    if (this.names.size === 0) this.addNames(BUILT_IN);
    const sources = describedModules(this.provider);
    while (this.namedModules < sources.length) this.addNames(sources[this.namedModules++]!);
    return this.names.get(part);
  }

  typeNamed(name: string): Type {
    return this.listOf(name.slice(name.indexOf(" ") + 1))[parseInt(name)]!;
  }
}
