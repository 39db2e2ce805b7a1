// A hook's translator is a new function for each language, so its calls are cached. One that is
// imported stays the same function, so its calls are not.
import type { CallableDescription, Description } from "../format.js";
import {
  action,
  alias,
  ANY,
  callable,
  component,
  computes,
  derives,
  hook,
  looksUp,
  members,
  object,
  OUTSIDE,
  PRIMITIVE,
  record,
  type Details,
  type Library,
} from "./build.js";

const LANGUAGE = "it translates into the language that is active now";

/** `format(message, { b: (text) => <b>{text}</b> })` gives elements, which may hold the values. */
function formatsRichText(): CallableDescription {
  return callable(ANY, { positionalParams: ["reach"] });
}

function reactI18next(): Description {
  // With `returnObjects` it gives an object or an array.
  const t = looksUp();
  const i18n = object({
    "changeLanguage loadLanguages loadNamespaces on off": action(),
    t: looksUp(OUTSIDE, { reads: LANGUAGE }),
    "dir exists": computes({ reads: LANGUAGE }),
  });
  const result = record({ "t 0": t, "i18n 1": i18n, "ready 2": PRIMITIVE });
  const languages = ["language", "languages", "resolvedLanguage"];
  return object({
    useTranslation: hook(result, {
      // Some majors give the same instance in each language.
      changing: languages.flatMap((name) => [`result.i18n.${name}`, `result.1.${name}`] as const),
    }),
    // Some majors leave it to the parent to render it again.
    Trans: component({ shows: LANGUAGE }),
  });
}

function i18next(): Description {
  const t = looksUp(OUTSIDE, { shows: LANGUAGE });
  return object({
    t,
    "dir exists": computes({ shows: LANGUAGE }),
    getFixedT: callable(t),
    "changeLanguage loadLanguages loadNamespaces": action(),
  });
}

function reactIntl(): Description {
  const readsClock: Details = { overloads: [{ when: "firstIsUndefined", impure: true }] };
  const intl = record({
    "formatMessage $t": formatsRichText(),
    "formatDate formatTime": computes(readsClock),
    "formatDateTimeRange formatDisplayName formatNumber formatPlural formatRelativeTime":
      computes(),
    "formatList formatListToParts formatNumberToParts": derives(),
    locale: PRIMITIVE,
  });
  return object({
    useIntl: hook(intl),
    createIntl: callable(intl),
    "defineMessage defineMessages": derives(ANY, { cheap: true }),
  });
}

function useIntl(): Description {
  const t = computes({
    properties: members({
      "rich markup": formatsRichText(),
      raw: looksUp(),
      has: computes(),
    }),
  });
  const formatter = record({
    "dateTime dateTimeRange number": computes(),
    list: callable(),
    relativeTime: computes({ reads: "without a reference time, it reads the clock" }),
  });
  return object({
    useTranslations: hook(t),
    createTranslator: callable(t),
    useFormatter: hook(formatter),
    createFormatter: callable(formatter),
    "useLocale useTimeZone": hook(PRIMITIVE),
  });
}

function linguiInstance(details: Details): Description {
  return object({
    "_ t": computes(details),
    "activate load loadAndActivate on": action(),
  });
}

function linguiHook(translators: string): Description {
  const i18n = linguiInstance({ reads: LANGUAGE });
  const changing = ["result.i18n.locale", "result.i18n.locales", "result.i18n.messages"] as const;
  return object({ useLingui: hook(record({ [translators]: computes(), i18n }), { changing }) });
}

function linguiMacros(): Description {
  // `t(i18n)` gives a tag for a template.
  return object({ "t plural select selectOrdinal": looksUp(OUTSIDE, { shows: LANGUAGE }) });
}

export const I18N: Library = {
  "react-i18next": reactI18next,
  i18next,
  "react-intl": reactIntl,
  "use-intl": useIntl,
  "next-intl": () => alias("use-intl"),
  "@lingui/react": () => linguiHook("_"),
  "@lingui/react/macro": () => linguiHook("_ t"),
  "@lingui/core/macro": linguiMacros,
};
