// Finds Rote's own description of a module. None is built before a module imports it.
import type { Description } from "./format.js";
import { ANIMATION } from "./known/animation.js";
import { alias, type Library } from "./known/build.js";
import { DATE_FUNCTIONS } from "./known/date-functions.js";
import { DATE_OBJECTS } from "./known/date-objects.js";
import { FORMS } from "./known/forms.js";
import { I18N } from "./known/i18n.js";
import { LODASH } from "./known/lodash.js";
import { OBSERVABLES } from "./known/observables.js";
import { QUERIES } from "./known/queries.js";
import { RENDERERS } from "./known/renderers.js";
import { ROUTERS } from "./known/routers.js";
import { STORES } from "./known/stores.js";
import { STYLING } from "./known/styling.js";
import { TABLES } from "./known/tables.js";
import { UTILITIES } from "./known/utilities.js";
import { ZOD } from "./known/zod.js";

export const KNOWN_MODULES: Library = {
  ...ANIMATION,
  ...DATE_FUNCTIONS,
  ...DATE_OBJECTS,
  ...FORMS,
  ...I18N,
  ...LODASH,
  ...OBSERVABLES,
  ...QUERIES,
  ...RENDERERS,
  ...ROUTERS,
  ...STORES,
  ...STYLING,
  ...TABLES,
  ...UTILITIES,
  ...ZOD,
};

/** The packages that have a module for each export. */
const ONE_EXPORT = /^(lodash|lodash-es|date-fns|date-fns-tz)\/(\w+)(?:\.js)?$/;

export function knownDescription(source: string): Description | null {
  if (Object.hasOwn(KNOWN_MODULES, source)) return KNOWN_MODULES[source]!();
  const match = ONE_EXPORT.exec(source);
  return match && alias(match[1]!, match[2]);
}
