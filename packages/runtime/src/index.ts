export { c, type Cache } from "./cache.js";
export { list, memo, same, type Entry } from "./helpers.js";
