import { defineDiagnostic } from "@rote/pipeline";

export const propMutated = defineDiagnostic<{ name: string; owner: "props" | "arguments" }>({
  code: "prop-mutated",
  category: "Immutability",
  severity: "error",
  message: ({ name, owner }) =>
    `\`${name}\` is changed in place, but comes from ${owner === "props" ? "props" : "an argument"}`,
  why: "The value belongs to the caller, which does not render again and may share it with others.",
  fix: "Change a copy, or ask the owner for the change through a callback.",
});

export const stateMutated = defineDiagnostic<string>({
  code: "state-mutated",
  category: "Immutability",
  severity: "error",
  message: (name) => `\`${name}\` is changed in place, but comes from state`,
  why: "React compares state by identity, so it does not see the change.",
  fix: "Pass a changed copy to the setter.",
});

export const hookResultMutated = defineDiagnostic<{ name: string; hook: string }>({
  code: "hook-result-mutated",
  category: "Immutability",
  severity: "error",
  message: ({ name, hook }) => `\`${name}\` is changed in place, but comes from \`${hook}\``,
  why: "A context or a hook may give the same object to other components and later renders, and none of them learns of the change.",
  fix: "Change a copy, or make the change where the value is created. Give a ref a name that ends in `Ref`.",
});

export const frozenValueMutated = defineDiagnostic<string>({
  code: "frozen-value-mutated",
  category: "Immutability",
  severity: "error",
  message: (name) => `\`${name}\` is changed after React has received it`,
  why: "An element or a hook may already have read the value, or may compare it by identity and miss the change.",
  fix: "Finish building the value first, or change a copy.",
});

export const localMutatedAfterRender = defineDiagnostic<string>({
  code: "local-mutated-after-render",
  category: "Immutability",
  severity: "error",
  message: (name) => `\`${name}\` is created during render, and changed after it`,
  why: "The change does not cause a render, and the next render starts again with a new object.",
  fix: "Keep the value in state if it is shown, and in a ref if it is not.",
});

export const localReassignedAfterRender = defineDiagnostic<string>({
  code: "local-reassigned-after-render",
  category: "Immutability",
  severity: "error",
  message: (name) => `\`${name}\` is assigned after the render has finished`,
  why: "Each render has its own copy of the variable, so the next one does not see the new value.",
  fix: "Keep the value in state if it is shown, and in a ref if it is not.",
});

export const outerValueMutated = defineDiagnostic<string>({
  code: "outer-value-mutated",
  category: "Immutability",
  severity: "error",
  message: (name) => `\`${name}\` comes from outside this function, and is changed during render`,
  why: "React may repeat a render or throw it away, so the change happens an unknown number of times.",
  fix: "Make the change in an effect or an event handler.",
});

export const globalReassigned = defineDiagnostic<string>({
  code: "global-reassigned",
  category: "Globals",
  severity: "error",
  message: (name) => `\`${name}\` is declared outside this function, and is assigned during render`,
  why: "React may repeat a render or throw it away, so the variable's value depends on scheduling.",
  fix: "Assign it in an effect or an event handler, or keep the value in state.",
});

export const constantReassigned = defineDiagnostic<string>({
  code: "constant-reassigned",
  category: "Syntax",
  severity: "error",
  message: (name) =>
    `This function is left as written because it assigns to the constant \`${name}\``,
  why: "The assignment throws a `TypeError`.",
  fix: "Declare the variable with `let`.",
});

export const mutatedValueHandedOver = defineDiagnostic<{ name: string; receiver: string }>({
  code: "mutated-value-handed-over",
  category: "Immutability",
  severity: "warning",
  message: ({ name, receiver }) => `\`${name}\` is changed in place, and passed to \`${receiver}\``,
  why: "Rote does not cache the value here, but the receiver sees the same object each time and may keep what it read from it.",
  fix: "Replace the object instead of changing it, or pass the fields that the receiver needs.",
});
