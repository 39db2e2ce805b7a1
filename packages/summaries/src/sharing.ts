// Whether a value can change, and show something new, without its component being told.
import {
  comesFromOutside,
  HookKind,
  isCall,
  Op,
  overlap,
  passesOn,
  typeAt,
  Volatile,
  type Instruction,
  type Origin,
  type Types,
  type Unit,
} from "@rote/hir";

/** Whether other components have the value too, so that they may change it. */
export function isShared(origin: Origin, types: Types): boolean {
  const { root, path } = origin;
  if (root.op === Op.Global) return true;
  const signature = types.signatureOf(root);
  if (signature === null) return false;
  const { hook, conduct } = signature;
  return (
    hook === HookKind.Context ||
    hook === HookKind.Use ||
    conduct.shared.some((part) => overlap(part, path))
  );
}

/** A package's hook renders again when its result has something new. React's own only keep it. */
export function isKeptSilently({ root }: Origin, types: Types): boolean {
  const hook = types.hookOf(root);
  return hook === HookKind.State || hook === HookKind.Reducer || hook === HookKind.Ref;
}

/** Whether nothing but render itself can put something into a ref, as where it is filled on first use. */
export function isFilledByRenderAlone(ref: Instruction, unit: Unit<"uses">): boolean {
  const uses = unit.get("uses");
  const values = new Set([ref]);
  for (const value of values) {
    for (const user of uses.of(value)) {
      if (passesOn(user)) values.add(user);
      else if (user.op === Op.SetProperty) {
        if (user.frame !== ref.frame) return false;
      } else if (user.op !== Op.Property && user.op !== Op.Function) return false;
    }
  }
  return true;
}

/** Whether a forced render may be for this value. A library's hook brings renders of its own. */
export function mayChangeUntold(origin: Origin, types: Types): boolean {
  const { root } = origin;
  if (typeAt(origin, types)?.signature) return false;
  if (types.hookOf(root) !== HookKind.Custom)
    return !isCall(root) ? comesFromOutside(root, types) : types.hookOf(root) !== HookKind.None;
  return (
    isShared(origin, types) && types.signatureOf(root)!.conduct.reads?.reason === Volatile.Hook
  );
}
