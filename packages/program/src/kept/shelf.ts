import { TypeNames } from "@rote/knowledge";
import type { Environment } from "@rote/pipeline";
import { walkComponents } from "../project/cycles.js";
import { ParcelReader } from "./parcel-reader.js";
import type { Address, Parcel } from "./parcel.js";

/** Some values, as plain data. The digest covers all that they hold, in whichever parcel. */
export interface Packed {
  readonly digest: string;
  readonly parcels: readonly (readonly [digest: string, text: string])[];
  /** Set where they hold a namespace. The digest then stands for them only while their file is loaded. */
  readonly isPartial?: true;
}

export interface Opened {
  readonly objects: readonly object[];
  readonly root: unknown;
}

/** The parcels that a project has written or read, by their digests. */
export class Shelf {
  readonly names: TypeNames;
  private readonly texts = new Map<string, string>();
  private readonly opened = new Map<string, Opened>();
  readonly addresses = new WeakMap<object, Address>();

  constructor(
    readonly digest: (text: string) => string,
    provider: Environment["moduleTypeProvider"],
  ) {
    this.names = new TypeNames(provider);
  }

  /** A parcel says the same whether or not the file that it came with is up to date. */
  receive({ parcels }: Packed): void {
    for (const [digest, text] of parcels) this.texts.set(digest, text);
  }

  put(parcel: Parcel, indices: ReadonlyMap<object, number>): [string, string] {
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

  readerOf(objects: readonly object[]): ParcelReader {
    const objectsOf = (digest: string): readonly object[] => this.opened.get(digest)!.objects;
    return new ParcelReader(objects as object[], objectsOf, this.names);
  }

  /** Undefined if a parcel that it needs is missing. */
  open(start: string): Opened | undefined {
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
}
