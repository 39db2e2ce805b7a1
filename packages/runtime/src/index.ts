export { AUTODEPS } from "./autodeps.js";
export { c, type Cache } from "./cache.js";
export { keep } from "./caller.js";
export { useContextSelector } from "./context.js";
export { fire, useFire } from "./fire.js";
export { hold, items, list, memo, peek, renew, watch } from "./helpers.js";
export { byReact, own } from "./own.js";
export { same } from "./same.js";
