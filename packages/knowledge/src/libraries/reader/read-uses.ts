import { Use, type Signature } from "@rote/hir";
import type { Effect } from "../format.js";
import { fieldsOf, isAbsent, itemsOf, oneOf, type Fields } from "./fields.js";

const USES: Readonly<Record<Effect, Use>> = {
  read: Use.Read,
  reach: Use.Reach,
  copy: Use.KeepContents,
  freeze: Use.Freeze,
  capture: Use.Keep,
  store: Use.Mutate,
  mutate: Use.Unknown,
  "mutate?": Use.Unknown,
  "mutate-iterator?": Use.KeepItems,
};

/** What the `aliasing` effects do with each named value, where that is more than reading it. */
function usesFromAliasing(aliasing: Fields, place: string): Map<unknown, Use> {
  const uses = new Map<unknown, Use>();
  const add = (name: unknown, use: Use): void =>
    void uses.set(name, (uses.get(name) ?? use) === use ? use : Use.Unknown);
  itemsOf(aliasing.effects, `${place}.effects`).forEach((item, index) => {
    const effect = fieldsOf(item, `${place}.effects[${index}]`);
    const { kind, from, value } = effect;
    if (kind === "Create" || kind === "Impure" || kind === "ImmutableCapture") return;
    if (kind === "Mutate") add(value, Use.Mutate);
    else if (kind === "Freeze") add(value, Use.Freeze);
    else if (kind === "CreateFrom") add(from, Use.KeepContents);
    else if (kind === "Assign" || kind === "Alias" || kind === "Capture") add(from, Use.Keep);
    else {
      const mentioned = Object.values(effect).flat();
      for (const name of mentioned) add((name as Fields | null)?.place ?? name, Use.Unknown);
    }
  });
  return uses;
}

/** What a described function does with its operands. `unspecified` is for those that it leaves out. */
export function readUses(
  fields: Fields,
  unspecified: Use,
  place: string,
): Pick<Signature, "receiver" | "params" | "rest" | "impure"> {
  const useAt = (value: unknown, field: string, fallback: Use): Use =>
    isAbsent(value) ? fallback : oneOf(USES, value, `${place}.${field}`);
  const receiver = useAt(fields.calleeEffect, "calleeEffect", Use.Read);
  const rest = useAt(fields.restParam, "restParam", unspecified);
  const params = itemsOf(fields.positionalParams, `${place}.positionalParams`).map((value, index) =>
    useAt(value, `positionalParams[${index}]`, unspecified),
  );
  const impure = fields.impure === true;
  if (!fields.aliasing) return { receiver, params, rest, impure };

  const aliasing = fieldsOf(fields.aliasing, `${place}.aliasing`);
  const uses = usesFromAliasing(aliasing, `${place}.aliasing`);
  const useOf = (value: unknown): Use => uses.get(value) ?? Use.Read;
  const effects = itemsOf(aliasing.effects, place);
  return {
    receiver: useOf(aliasing.receiver),
    params: itemsOf(aliasing.params, `${place}.aliasing.params`).map(useOf),
    rest: aliasing.rest ? useOf(aliasing.rest) : rest,
    impure: impure || effects.some((item) => (item as Fields).kind === "Impure"),
  };
}
