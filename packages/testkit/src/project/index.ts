export { compareProject, runProject, type ProjectRuns } from "./compare.js";
export { compileProject, type ProjectOptions } from "./compile.js";
export { MemoryHost, type Files } from "./memory-host.js";
export { renderProject } from "./render.js";
export { assertCached, assertFresh } from "./assertions.js";
export { smallApp, withLibrary } from "./small-app.js";
export { MemoryStore } from "./memory-store.js";
