import type { Type } from "@rote/hir";

/**
 * The members that `type` describes and none of `values` has, at any depth. Several values stand for
 * the majors of a package, or for the kinds of object that one type covers.
 */
export function missingMembers(type: Type, values: readonly unknown[], place = ""): string[] {
  const present = values.filter((value) => value !== undefined && value !== null);
  // A component may be an object, as `forwardRef` makes.
  const isCallable = (value: object): boolean => typeof value === "function" || "$$typeof" in value;
  if (place !== "" && type.signature !== null && !present.map(Object).some(isCallable))
    return [`${place}()`];
  return [...(type.properties ?? [])].flatMap(([name, member]) => {
    if (name === "*" || member === type) return [];
    const holders = present.map(Object).filter((value) => name in value);
    if (holders.length === 0) return [`${place}.${name}`];
    const members = holders.map((holder) => holder[name]);
    return missingMembers(member, members, `${place}.${name}`);
  });
}
