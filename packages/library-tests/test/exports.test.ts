import { describeModule, isReactModule } from "@rote/knowledge";
import { expect, test } from "vitest";
import { KNOWN_MODULES } from "../../knowledge/src/libraries/known-libraries.js";
import { declared } from "./declarations.js";
import { missingMembers } from "./missing.js";
import { isInstalled, load } from "./packages.js";

/** Macros, and packages that need a bundler, a phone or peers that are not installed. */
const ONLY_DECLARED = /^(react-native|m\w+-react-table$|@lingui\/\w+\/macro$|antd\/es\/)/;

/** Where a description also covers a major that is installed under another name. */
const OTHER_MAJORS = {
  "@apollo/client": "apollo-client-3",
  "@tanstack/react-table": "react-table-9",
};

/** What `import` gives. A CommonJS module is its own default export. */
function namespacesOf(source: string): unknown[] {
  if (ONLY_DECLARED.test(source)) return [declared(source)];
  const exports = load(source);
  const others = source in OTHER_MAJORS ? [load(OTHER_MAJORS[source])] : [];
  return [exports, ...(exports.__esModule ? [] : [{ default: exports }]), ...others];
}

const sources = Object.keys(KNOWN_MODULES);

test.for(sources.filter((source) => !isReactModule(source)))(
  "%s has all that is described",
  (source, { skip }) => {
    const type = describeModule(source, null);
    expect(type).not.toBeNull();
    skip(!isInstalled(source), "it is a large package");
    expect(missingMembers(type, namespacesOf(source))).toEqual([]);
  },
);

test.each(sources.filter((source) => isReactModule(source)))("%s has React's hooks", (source) => {
  const hooks = ["useState", "useRef", "useMemo", "useCallback", "useEffect", "useContext"];
  expect(Object.keys(load(source))).toEqual(expect.arrayContaining(hooks));
});

test.each([
  ["lodash/debounce", "lodash", "debounce"],
  ["lodash/get.js", "lodash", "get"],
  ["lodash-es/sortBy.js", "lodash", "sortBy"],
  ["date-fns/format", "date-fns", "format"],
  ["date-fns-tz/formatInTimeZone", "date-fns-tz", "formatInTimeZone"],
])("%s is one export of %s", (source, whole, name) => {
  const type = describeModule(whole, null).properties.get(name);
  expect(describeModule(source, null).properties.get("default")).toBe(type);
  const exports = load(source);
  expect(exports[name] ?? exports.default ?? exports).toBeTypeOf("function");
});

test.each(["lodash/fp", "lodash/memoize", "date-fns/locale"])("%s is not described", (source) => {
  expect(describeModule(source, null)).toBeNull();
});
