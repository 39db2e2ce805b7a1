import {
  ANY_DEPTH,
  ANY_KEY,
  defineType,
  TypeKind,
  type Instruction,
  type OuterName,
  type Type,
  type Unit,
} from "@rote/hir";
import { asHook, CUSTOM_HOOK_TYPE, OUTSIDE_TYPE, typeOfOuterName } from "@rote/knowledge";

/** The exports of one of the project's files. Only those that code asks for are summarised. */
class Namespace extends Map<string, Type> {
  constructor(private readonly typeOfMember: (name: string) => Type) {
    super();
  }

  override get(name: string): Type {
    const isName = name !== "" && name !== ANY_KEY && name !== ANY_DEPTH;
    if (isName && !this.has(name)) this.set(name, this.typeOfMember(name));
    return super.get(name) ?? OUTSIDE_TYPE;
  }
}

function typeOfName(name: string, binding: OuterName, unit: Unit<never>): Type {
  const described = typeOfOuterName({ name, binding } as Instruction, unit);
  if (described !== OUTSIDE_TYPE && described !== CUSTOM_HOOK_TYPE) return described;
  const { variable, member } = binding;
  if (member !== undefined) {
    const properties = new Namespace((key) => typeOfName(key, member(key), unit));
    return defineType(TypeKind.Object, { properties });
  }
  if (variable === undefined) return described;
  return described === CUSTOM_HOOK_TYPE ? asHook(variable.type) : variable.type;
}

/** A description comes first, then the summary of the project's own source. */
export function typeOfGlobal({ name, binding }: Instruction, unit: Unit<never>): Type {
  return typeOfName(name, binding, unit);
}
