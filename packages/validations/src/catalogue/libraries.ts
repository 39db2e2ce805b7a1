import { defineDiagnostic } from "@rote/pipeline";

export const incompatibleLibrary = defineDiagnostic<{ name: string; reason: string }>({
  code: "incompatible-library",
  category: "IncompatibleLibrary",
  severity: "warning",
  harmless: true,
  message: ({ name, reason }) => `What comes from \`${name}\` is not cached: ${reason}`,
  library: ({ reason }) => reason,
  why: "An object that keeps its identity while its contents change would leave a cache out of date, so Rote reads it anew in every render.",
  fix: "The function works as it is.",
});

export const libraryObjectHandedOver = defineDiagnostic<{
  name: string;
  receiver: string;
  reason: string;
}>({
  code: "library-object-handed-over",
  category: "IncompatibleLibrary",
  severity: "warning",
  message: ({ name, receiver, reason }) =>
    `\`${name}\` is passed to \`${receiver}\`, but ${reason}`,
  library: ({ reason }) => reason,
  why: "The receiver sees the same object each time. Unless Rote recognises it there, by a method or a type annotation, it may keep what it read.",
  fix: 'Pass the values that the receiver needs, or mark the receiver with "use no memo".',
});

export const blocklistedImport = defineDiagnostic<string>({
  code: "blocklisted-import",
  category: "Todo",
  severity: "warning",
  message: (source) => `This function is left as written because its file imports "${source}"`,
  why: "The option `validateBlocklistedImports` lists the module as unsafe to compile with.",
  fix: "Use the module from another file, or take it off the list.",
});

export const lintSuppression = defineDiagnostic({
  code: "lint-suppression",
  category: "Suppression",
  severity: "warning",
  message: () => "A comment turns off a React lint rule here",
  why: "The code may count on a value being new in every render, so Rote does not cache what a suppressed dependency list names.",
  fix: "Fix what the rule reports, and remove the comment.",
});
