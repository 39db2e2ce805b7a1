import { defineDiagnostic } from "@rote/pipeline";

export const refReadInRender = defineDiagnostic<string>({
  code: "ref-read-in-render",
  category: "Refs",
  severity: "error",
  message: (ref) => `\`${ref}.current\` is read during render`,
  why: "Changing a ref does not render, so what is computed from it can be out of date.",
  fix: "Read it in an effect or an event handler, or keep the value in state.",
});

export const refWrittenInRender = defineDiagnostic<string>({
  code: "ref-written-in-render",
  category: "Refs",
  severity: "error",
  message: (ref) => `\`${ref}.current\` is changed during render`,
  why: "React may throw a render away, and the ref then holds a value that was never shown.",
  fix: "Change it in an effect or an event handler. To fill it once, first test that it is `null`.",
});

export const refPassedInRender = defineDiagnostic<{ ref: string; callee: string }>({
  code: "ref-passed-in-render",
  category: "Refs",
  severity: "error",
  message: ({ ref, callee }) => `\`${callee}\` is given the ref \`${ref}\` during render`,
  why: "The call's result is not used, so it is there to read or change the ref, in a render that React may throw away.",
  fix: "Make the call in an effect or an event handler.",
});

export const setStateInRender = defineDiagnostic<string>({
  code: "set-state-in-render",
  category: "RenderSetState",
  severity: "error",
  message: (setter) => `\`${setter}\` is called in every render`,
  why: "Each call starts another render, until React gives up with an error.",
  fix: "Compute the value instead of storing it, or set it only when an input has changed.",
});

export const setStateInMemo = defineDiagnostic<string>({
  code: "set-state-in-memo",
  category: "RenderSetState",
  severity: "error",
  message: (setter) => `\`${setter}\` is called while \`useMemo\` computes its value`,
  why: "React may run the callback in any render, and each run then starts another render.",
  fix: "Return the value from `useMemo`, or set the state in an event handler.",
});

export const setStateInEffect = defineDiagnostic<string>({
  code: "set-state-in-effect",
  category: "EffectSetState",
  severity: "error",
  message: (setter) => `\`${setter}\` is called as soon as the effect runs`,
  why: "React commits the old state first, and then has to render again.",
  fix: "Compute the value during render, or set it in the event or subscription that causes the change.",
});

export const stateDerivedInEffect = defineDiagnostic<string>({
  code: "state-derived-in-effect",
  category: "EffectDerivationsOfState",
  severity: "error",
  message: (setter) =>
    `This effect only passes \`${setter}\` a value computed from its dependencies`,
  why: "The state is one render behind the values that it is computed from.",
  fix: "Remove the state and the effect, and compute the value during render.",
});

export const impureCall = defineDiagnostic<string>({
  code: "impure-call",
  category: "Purity",
  severity: "error",
  message: (call) => `\`${call}\` gives a different result in each render`,
  why: "The output changes whenever React happens to render, and differs between server and client.",
  fix: "Call it in a state initializer, an effect or an event handler.",
});

export const componentCreatedInRender = defineDiagnostic<string>({
  code: "component-created-in-render",
  category: "StaticComponents",
  severity: "error",
  message: (name) => `The component \`${name}\` is created during render`,
  why: "React takes each new function for a different component, and discards the state and DOM of the old one.",
  fix: "Declare the component in the module, and pass it what it needs as props.",
});

export const jsxInTry = defineDiagnostic({
  code: "jsx-in-try",
  category: "ErrorBoundaries",
  severity: "error",
  message: () => "This element is created in a `try` block",
  why: "React renders the element after this function has returned, so `catch` does not see its errors.",
  fix: "Wrap the element in an error boundary, and keep only the calculation in `try`.",
});
