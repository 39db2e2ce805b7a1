export * from "@rote/compiler";
export { plugin as default, plugin } from "./plugin.js";
