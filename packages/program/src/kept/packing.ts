// Turns a variable's facts, and sets of variables, into parcels on a shelf and back.
import type { VariableSet } from "@rote/hir";
import type { VariableFacts } from "../project/project-variable.js";
import { SetWriter, TypeWriter } from "./parcel-writer.js";
import type { SetRef, TypeRef } from "./parcel.js";
import type { Packed, Shelf } from "./shelf.js";

type WrittenFacts = readonly [
  type: TypeRef,
  itemType: TypeRef | null,
  contents: SetRef,
  isOpen: boolean,
  isForeign: boolean,
  isExported: boolean,
];

/** Stands for a digest that is not known until the types have been written. */
const OWN_SETS = "";

/** The sets get a parcel of their own, which an edit that only moves lines leaves the same. */
export function packFacts(shelf: Shelf, facts: VariableFacts, owner: string): Packed {
  const { type, itemType, contents, isOpen, isForeign, isExported } = facts;
  const sets = new SetWriter(shelf.addresses);
  const ownAddresses: [string, number][] = [];
  const addSet = (set: VariableSet): SetRef => {
    const ref = sets.add(set);
    if (typeof ref !== "number") return ref;
    ownAddresses.push([OWN_SETS, ref]);
    return ownAddresses.at(-1)!;
  };
  const types = new TypeWriter(shelf.addresses, shelf.names, addSet);
  const root: WrittenFacts = [
    types.add(type),
    itemType === undefined ? null : types.add(itemType),
    addSet(contents),
    isOpen,
    isForeign,
    isExported,
  ];
  const needs = [...types.needs, ...sets.needs];
  const parcels = sets.indices.size === 0 ? [] : [putSets(shelf, sets, owner)];
  for (const address of ownAddresses) address[0] = parcels[0]![0];
  if (!types.isWhole)
    return { digest: shelf.digest(String(Math.random())), parcels, isPartial: true };
  if (parcels.length > 0) needs.push(parcels[0]![0]);
  parcels.push(shelf.put({ owner, needs, types: types.written, root }, types.indices));
  return { digest: parcels.at(-1)![0], parcels };
}

export function packSets(shelf: Shelf, list: readonly VariableSet[]): Packed {
  const sets = new SetWriter(shelf.addresses);
  const parcel = putSets(
    shelf,
    sets,
    "",
    list.map((set) => sets.add(set)),
  );
  return { digest: parcel[0], parcels: [parcel] };
}

function putSets(
  shelf: Shelf,
  writer: SetWriter,
  owner: string,
  root?: SetRef[],
): [string, string] {
  const sets = writer.write();
  return shelf.put({ owner, needs: [...writer.needs], sets, root }, writer.indices);
}

export function factsIn(shelf: Shelf, { digest }: Packed): VariableFacts | undefined {
  const opened = shelf.open(digest);
  if (opened === undefined) return undefined;
  const reader = shelf.readerOf(opened.objects);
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

export function setsIn(shelf: Shelf, { digest }: Packed): VariableSet[] | undefined {
  const opened = shelf.open(digest);
  const reader = opened && shelf.readerOf(opened.objects);
  return reader && (opened.root as SetRef[]).map((ref) => reader.set(ref));
}
