import type { Deed, Unit } from "@rote/hir";
import type { RelatedSpan } from "@rote/pipeline";

/** Points at the place where a helper does something, which may be in another file. */
export function noteOfDeed({ file, span }: Deed, message: string, unit: Unit<never>): RelatedSpan {
  const isHere = file === null || file === unit.module.filename;
  return isHere ? { span, message } : { span, message, file };
}
