// Every pass of the default pipeline, to compose another from.
export { generateCode } from "@rote/codegen";
export * from "@rote/containment";
export * from "@rote/effects";
export * from "@rote/handlers";
export * from "@rote/lower";
export * from "@rote/optimize";
export * from "@rote/reactive-scopes";
export * from "@rote/ssa";
export * from "@rote/transforms";
export * from "@rote/type-inference";
export * from "@rote/validations";
export * from "@rote/summaries";
