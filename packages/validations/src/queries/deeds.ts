import type { Conduct, Deed, Signature, Unit } from "@rote/hir";
import type { RelatedSpan } from "@rote/pipeline";

/** What the project's own function does, as its source shows. Null for a library's, and for one that Rote has not seen. */
export function ownConductOf(signature: Signature | null): Conduct | null {
  return signature?.conduct.breaches === undefined ? null : signature.conduct;
}

/** Points at the place where a helper does something, which may be in another file. */
export function noteOfDeed({ file, span }: Deed, message: string, unit: Unit<never>): RelatedSpan {
  const isHere = file === null || file === unit.module.filename;
  return isHere ? { span, message } : { span, message, file };
}
