import type { VariableSet } from "@rote/hir";
import { TypeNames } from "@rote/knowledge";
import type { Environment } from "@rote/pipeline";
import { walkComponents } from "../project/cycles.js";
import type { VariableFacts } from "../project/project-variable.js";
import { ParcelReader } from "./parcel-reader.js";
import { SetWriter, TypeWriter } from "./parcel-writer.js";
import type { Address, Parcel, SetRef, TypeRef } from "./parcel.js";

/** Some values, as plain data. The digest covers all that they hold, in whichever parcel. */
export interface Packed {
  readonly digest: string;
  readonly parcels: readonly (readonly [digest: string, text: string])[];
  /** Set where they hold a namespace. The digest then stands for them only while their file is loaded. */
  readonly isPartial?: true;
}

type WrittenFacts = readonly [
  type: TypeRef,
  itemType: TypeRef | null,
  contents: SetRef,
  isOpen: boolean,
  isForeign: boolean,
  isExported: boolean,
];

interface Opened {
  readonly objects: readonly object[];
  readonly root: unknown;
}

/** Stands for a digest that is not known until the types have been written. */
const OWN_SETS = "";

/** The parcels that a project has written or read, by their digests. */
export class Shelf {
  private readonly names: TypeNames;
  private readonly texts = new Map<string, string>();
  private readonly opened = new Map<string, Opened>();
  private readonly addresses = new WeakMap<object, Address>();

  constructor(
    private readonly digest: (text: string) => string,
    provider: Environment["moduleTypeProvider"],
  ) {
    this.names = new TypeNames(provider);
  }

  /** A parcel says the same whether or not the file that it came with is up to date. */
  receive({ parcels }: Packed): void {
    for (const [digest, text] of parcels) this.texts.set(digest, text);
  }

  /** The sets get a parcel of their own, which an edit that only moves lines leaves the same. */
  packFacts(facts: VariableFacts, owner: string): Packed {
    const { type, itemType, contents, isOpen, isForeign, isExported } = facts;
    const sets = new SetWriter(this.addresses);
    const ownAddresses: [string, number][] = [];
    const addSet = (set: VariableSet): SetRef => {
      const ref = sets.add(set);
      if (typeof ref !== "number") return ref;
      ownAddresses.push([OWN_SETS, ref]);
      return ownAddresses.at(-1)!;
    };
    const types = new TypeWriter(this.addresses, this.names, addSet);
    const root: WrittenFacts = [
      types.add(type),
      itemType === undefined ? null : types.add(itemType),
      addSet(contents),
      isOpen,
      isForeign,
      isExported,
    ];
    const needs = [...types.needs, ...sets.needs];
    const parcels = sets.indices.size === 0 ? [] : [this.putSets(sets, owner)];
    for (const address of ownAddresses) address[0] = parcels[0]![0];
    if (!types.isWhole)
      return { digest: this.digest(String(Math.random())), parcels, isPartial: true };
    if (parcels.length > 0) needs.push(parcels[0]![0]);
    parcels.push(this.put({ owner, needs, types: types.written, root }, types.indices));
    return { digest: parcels.at(-1)![0], parcels };
  }

  packSets(list: readonly VariableSet[]): Packed {
    const sets = new SetWriter(this.addresses);
    const parcel = this.putSets(
      sets,
      "",
      list.map((set) => sets.add(set)),
    );
    return { digest: parcel[0], parcels: [parcel] };
  }

  private putSets(writer: SetWriter, owner: string, root?: SetRef[]): [string, string] {
    const sets = writer.write();
    return this.put({ owner, needs: [...writer.needs], sets, root }, writer.indices);
  }

  private put(parcel: Parcel, indices: ReadonlyMap<object, number>): [string, string] {
    const text = JSON.stringify(parcel);
    const digest = this.digest(text);
    this.shelve(digest, [...indices.keys()], parcel.root);
    return [digest, text];
  }

  /** The first objects that a parcel was known by stay, since others may hold them. */
  private shelve(digest: string, objects: readonly object[], root: unknown): void {
    objects.forEach((object, index) => this.addresses.set(object, [digest, index]));
    if (!this.opened.has(digest)) this.opened.set(digest, { objects, root });
  }

  private readerOf(objects: readonly object[]): ParcelReader {
    const objectsOf = (digest: string): readonly object[] => this.opened.get(digest)!.objects;
    return new ParcelReader(objects as object[], objectsOf, this.names);
  }

  /** Undefined if a parcel that it needs is missing. */
  private open(start: string): Opened | undefined {
    const parcels = new Map<string, Parcel | undefined>();
    const isOpen = (digest: string): boolean => this.opened.has(digest);
    if (!isOpen(start)) {
      walkComponents(start, {
        isDone: (digest) => isOpen(digest) || parcels.has(digest),
        enter: (digest) => {
          const text = this.texts.get(digest);
          parcels.set(digest, text === undefined ? undefined : (JSON.parse(text) as Parcel));
          return [...(parcels.get(digest)?.needs ?? [])];
        },
        finish: ([digest]) => {
          const parcel = parcels.get(digest!);
          if (!parcel?.needs.every(isOpen)) return;
          const objects: object[] = [];
          this.readerOf(objects).read(parcel);
          this.shelve(digest!, objects, parcel.root);
        },
      });
    }
    return this.opened.get(start);
  }

  factsIn({ digest }: Packed): VariableFacts | undefined {
    const opened = this.open(digest);
    if (opened === undefined) return undefined;
    const reader = this.readerOf(opened.objects);
    const [type, itemType, contents, isOpen, isForeign, isExported] = opened.root as WrittenFacts;
    return {
      type: reader.type(type),
      itemType: itemType === null ? undefined : reader.type(itemType),
      contents: reader.set(contents),
      isOpen,
      isForeign,
      isExported,
    };
  }

  setsIn({ digest }: Packed): VariableSet[] | undefined {
    const opened = this.open(digest);
    const reader = opened && this.readerOf(opened.objects);
    return reader && (opened.root as SetRef[]).map((ref) => reader.set(ref));
  }
}
