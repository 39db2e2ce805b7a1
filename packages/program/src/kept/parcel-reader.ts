import {
  defineConduct,
  defineSignature,
  defineType,
  NO_VARIABLES,
  STEADY,
  type Conduct,
  type Signature,
  type Type,
  type VariableSet,
} from "@rote/hir";
import { derive, type TypeNames } from "@rote/knowledge";
import {
  SET_FIELDS,
  type Parcel,
  type SetRef,
  type TypeRef,
  type WrittenConduct,
  type WrittenSignature,
} from "./parcel.js";

/** Makes the objects of a parcel, after those of the parcels that it needs. */
export class ParcelReader {
  /** @param objectsOf Gives those of another parcel. */
  constructor(
    private readonly objects: object[],
    private readonly objectsOf: (digest: string) => readonly object[],
    private readonly names: TypeNames,
  ) {}

  read({ sets = [], types = [] }: Parcel): void {
    // Sets may hold each other.
    const lists = sets.map(([own]) => {
      const others: VariableSet[] = [];
      this.objects.push({ own, others } satisfies VariableSet);
      return others;
    });
    sets.forEach(([, others], index) => others.forEach((ref) => lists[index]!.push(this.set(ref))));
    for (const [kind, properties, signature, incompatible, isRecord] of types) {
      this.objects.push(
        defineType(kind, {
          properties:
            properties && new Map(properties.map(([name, ref]) => [name, this.type(ref)])),
          signature: signature === null ? null : this.signature(signature),
          incompatible,
          isRecord,
        }),
      );
    }
  }

  set(ref: SetRef): VariableSet {
    if (ref === null) return NO_VARIABLES;
    return (
      typeof ref === "number" ? this.objects[ref] : this.objectsOf(ref[0])[ref[1]]
    ) as VariableSet;
  }

  type(ref: TypeRef): Type {
    if (typeof ref === "string") return this.names.typeNamed(ref);
    if (typeof ref === "number") return this.objects[ref] as Type;
    return "by" in ref
      ? derive(ref.by, this.type(ref.from))
      : (this.objectsOf(ref[0])[ref[1]] as Type);
  }

  private signature(written: WrittenSignature): Signature {
    if (typeof written === "string") return this.names.typeNamed(written).signature!;
    return defineSignature(written.name ?? "", {
      ...written,
      returns: this.type(written.returns),
      conduct: written.conduct === null ? STEADY : this.conduct(written.conduct),
      overloads: written.overloads.map(([form, each]) => ({
        form,
        signature: this.signature(each),
      })),
    });
  }

  private conduct(written: WrittenConduct): Conduct {
    const [outerReads, outerShown, outerWrites] = SET_FIELDS.map((field) =>
      this.set(written[field] ?? null),
    ) as [VariableSet, VariableSet, VariableSet];
    const handsBack = (written.handsBack ?? []).map(([path, ref]) => ({
      path,
      variables: this.set(ref),
    }));
    return defineConduct({ ...written, handsBack, outerReads, outerShown, outerWrites });
  }
}
