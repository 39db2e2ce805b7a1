export { adviceOn } from "./libraries/advice.js";
export * from "./libraries/imports.js";
export { isKeptExport, keptUsesOf, type KeptUses } from "./libraries/kept-uses.js";
export { badModuleDescription, describeModule } from "./libraries/module-types.js";
export * from "./breaches.js";
export * from "./markers.js";
export * from "./names/browser.js";
export * from "./names/builtins.js";
export * from "./names/calls.js";
export * from "./names/components.js";
export * from "./names/hooks.js";
export * from "./names/lists.js";
export * from "./names/mutators.js";
export * from "./names/refs.js";
export * from "./names/server.js";
export * from "./names/tools.js";
export { memberOf, signatureOfCall } from "./signatures/callees.js";
export {
  ARRAY_OR_OUTSIDE_TYPE,
  ARRAY_TYPE,
  GUESSED_COPY_TYPE,
  OUTSIDE_TYPE,
  suggestsPrimitive,
} from "./signatures/collections.js";
export { OBJECT_TYPE } from "./signatures/globals.js";
export {
  defaultHoldsExports,
  isJsxFactory,
  isReactModule,
  typeOfOuterName,
} from "./signatures/outer-names.js";
export { typeOfPattern } from "./signatures/patterns.js";
export { CUSTOM_HOOK_TYPE, ELEMENT_TYPE, REF_TYPE } from "./signatures/react.js";
export * from "./signatures/questions.js";
export * from "./signatures/summarised.js";
export * from "./texts.js";
export * from "./volatile.js";
export * from "./dependency-lists.js";
export * from "./forced-renders.js";
export { FLUENT_TYPE } from "./libraries/reader/named-types.js";
export { packageComponentsOf, packageFunctionsOf } from "./package-functions.js";
export { TypeNames } from "./type-names.js";
