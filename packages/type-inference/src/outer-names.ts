import {
  ANY_DEPTH,
  ANY_KEY,
  defineType,
  type Instruction,
  type OuterName,
  type Type,
  type Unit,
} from "@rote/hir";
import {
  asHook,
  CUSTOM_HOOK_TYPE,
  OBJECT_TYPE,
  OUTSIDE_TYPE,
  typeOfOuterName,
} from "@rote/knowledge";

/**
 * The exports of one of the project's files. Only those that code asks for are summarised. It remembers
 * none, since it can outlive its function in a summary, where no user may see what another has asked.
 */
class Namespace extends Map<string, Type> {
  constructor(
    known: Type["properties"],
    private readonly typeOfMember: (name: string) => Type | undefined,
  ) {
    super(known);
  }

  override get(name: string): Type {
    const isName = name !== "" && name !== ANY_KEY && name !== ANY_DEPTH;
    const type = isName && !this.has(name) ? this.typeOfMember(name) : undefined;
    return type ?? super.get(name) ?? OUTSIDE_TYPE;
  }
}

function typeOfName(name: string, binding: OuterName, unit: Unit<never>): Type {
  const described = typeOfOuterName({ name, binding } as Instruction, unit);
  if (described !== OUTSIDE_TYPE && described !== CUSTOM_HOOK_TYPE) return described;
  const { variable, member } = binding;
  const own = variable?.type ?? (member === undefined ? described : OBJECT_TYPE);
  if (member === undefined || (variable !== undefined && own.signature === null))
    return described === CUSTOM_HOOK_TYPE ? asHook(own) : own;
  const properties = new Namespace(own.properties, (key) => {
    const part = member(key);
    return part && typeOfName(key, part, unit);
  });
  return defineType(own.kind, { ...own, properties });
}

/** A description comes first, then the summary of the project's own source. */
export function typeOfGlobal({ name, binding }: Instruction, unit: Unit<never>): Type {
  return typeOfName(name, binding, unit);
}
