// Shorthands for the descriptions that Rote ships. Each gives plain data, as a user could write it.
import type {
  AliasDescription,
  CallableDescription,
  Description,
  Descriptions,
  NamedDescription,
  ObjectDescription,
} from "../format.js";

/** What builds each module's description, by the name that imports it. */
export type Library = Readonly<Record<string, () => Description>>;

export type Details = Omit<CallableDescription, "kind">;
type ObjectDetails = Omit<ObjectDescription, "kind" | "properties">;

export function named(name: string): NamedDescription {
  return { kind: "type", name };
}

export const ANY = named("Any");
export const ARRAY = named("Array");
export const OUTSIDE = named("Outside");
export const PRIMITIVE = named("Primitive");

/** A value of which every read is made again in each render. */
export function changesInPlace(reason: string): Description {
  return { ...ANY, knownIncompatible: reason };
}

export function alias(module: string, name?: string): AliasDescription {
  return name === undefined ? { kind: "alias", module } : { kind: "alias", module, export: name };
}

/** A key may be several names, which white space separates. The rest stay undescribed. */
export function members(groups: Descriptions): Descriptions {
  const properties: Record<string, Description> = { "*": OUTSIDE };
  for (const [names, description] of Object.entries(groups)) {
    for (const name of names.split(/\s+/)) properties[name] = description;
  }
  return properties;
}

export function object(groups: Descriptions, details?: ObjectDetails): ObjectDescription {
  return { kind: "object", properties: members(groups), ...details };
}

/** An object whose properties are never assigned, and whose functions ignore `this`. */
export function record(groups: Descriptions, details?: ObjectDetails): ObjectDescription {
  return object(groups, { record: true, ...details });
}

export function tuple(...items: Description[]): ObjectDescription {
  return object(Object.fromEntries(items.entries()));
}

export function hook(returnType: Description = OUTSIDE, details?: Details): CallableDescription {
  return { kind: "hook", returnType, ...details };
}

export function component(details?: Details): CallableDescription {
  return { kind: "component", ...details };
}

/** May keep, call and mutate its arguments, as an undescribed function may. */
export function callable(returnType: Description = ANY, details?: Details): CallableDescription {
  return { kind: "function", returnType, ...details };
}

/** Only reads its arguments, and gives a primitive. */
export function computes(details?: Details): CallableDescription {
  return callable(PRIMITIVE, { restParam: "read", returnValueKind: "primitive", ...details });
}

/** Only reads its arguments, and gives what the library owns. */
export function looksUp(returnType: Description = OUTSIDE, details?: Details): CallableDescription {
  return callable(returnType, { restParam: "read", returnValueKind: "frozen", ...details });
}

/** Mutates nothing. Its result may be, or hold, any part of its arguments. */
export function derives(returnType: Description = ANY, details?: Details): CallableDescription {
  return callable(returnType, { restParam: "reach", ...details });
}

/** Is called for its effect, which leaves its receiver's properties as they are. */
export function action(details?: Details): CallableDescription {
  return callable(ANY, { reads: "it is called for its effect", ...details });
}

/** Reads a store's latest state, and subscribes to nothing. */
export function peeks(reason: string, returnType: Description = OUTSIDE): CallableDescription {
  return looksUp(returnType, { shows: reason, shared: ["result"] });
}
