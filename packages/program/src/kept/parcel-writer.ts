import {
  defineSignature,
  NO_VARIABLES,
  STEADY,
  type Conduct,
  type Signature,
  type Type,
  type VariableSet,
} from "@rote/hir";
import { derivationOf, type TypeNames } from "@rote/knowledge";
import {
  SET_FIELDS,
  type Address,
  type SetRef,
  type TypeRef,
  type WrittenConduct,
  type WrittenSet,
  type WrittenSignature,
  type WrittenType,
} from "./parcel.js";

const PLAIN_SIGNATURE = defineSignature("");

function differences<Fields extends object>(value: Fields, base: Fields): Partial<Fields> {
  const found: Partial<Fields> = {};
  for (const key in value) {
    const [own, usual] = [value[key], base[key]];
    const isEmpty = Array.isArray(own) && own.length === 0 && usual !== undefined;
    if (own !== usual && !isEmpty) found[key] = own;
  }
  return found;
}

/** Numbers the objects that no parcel has yet. */
abstract class Writer<Item extends object> {
  readonly indices = new Map<Item, number>();
  readonly needs = new Set<string>();

  constructor(private readonly addresses: WeakMap<object, Address>) {}

  protected addressOf(item: Item): Address | undefined {
    const address = this.addresses.get(item);
    if (typeof address === "object") this.needs.add(address[0]);
    return address ?? this.indices.get(item);
  }
}

export class SetWriter extends Writer<VariableSet> {
  add(set: VariableSet): SetRef {
    if (set === NO_VARIABLES) return null;
    return this.addressOf(set) ?? this.indices.set(set, this.indices.size).size - 1;
  }

  /** Those that were added, and all that they hold. */
  write(): WrittenSet[] {
    return Array.from(this.indices.keys(), ({ own, others }) => [
      own,
      others.map((other) => this.add(other)),
    ]);
  }
}

export class TypeWriter extends Writer<Type> {
  readonly written: WrittenType[] = [];
  /** False once it has met a namespace, whose members are only found on demand. */
  isWhole = true;

  constructor(
    addresses: WeakMap<object, Address>,
    private readonly names: TypeNames,
    private readonly addSet: (set: VariableSet) => SetRef,
  ) {
    super(addresses);
  }

  add(type: Type): TypeRef {
    const known = this.addressOf(type) ?? this.names.of(type);
    if (known !== undefined) return known;
    const derivation = derivationOf(type);
    if (derivation !== undefined) return { by: derivation.by, from: this.add(derivation.from) };
    const { kind, properties, signature, incompatible, isRecord } = type;
    const isNamespace = properties !== null && properties.constructor !== Map;
    if (isNamespace) this.isWhole = false;
    const parts = isNamespace ? null : properties;
    this.written.push([
      kind,
      parts && Array.from(parts, ([name, part]) => [name, this.add(part)]),
      signature && this.signatureOf(signature),
      incompatible,
      isRecord,
    ]);
    return this.indices.set(type, this.indices.size).size - 1;
  }

  private signatureOf(signature: Signature): WrittenSignature {
    const { returns, conduct, overloads } = signature;
    return (
      this.names.of(signature) ?? {
        ...differences(signature, PLAIN_SIGNATURE),
        returns: this.add(returns),
        conduct: conduct === STEADY ? null : this.conductOf(conduct),
        overloads: overloads.map((each) => [each.form, this.signatureOf(each.signature)]),
      }
    );
  }

  private conductOf(conduct: Conduct): WrittenConduct {
    const own = differences(conduct, STEADY);
    const written = own as WrittenConduct;
    for (const field of SET_FIELDS) if (field in own) written[field] = this.addSet(conduct[field]);
    if (own.handsBack !== undefined)
      written.handsBack = own.handsBack.map(({ path, variables }) => [
        path,
        this.addSet(variables),
      ]);
    return written;
  }
}
