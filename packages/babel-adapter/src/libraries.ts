import { createRequire } from "node:module";
import type { File } from "@babel/types";
import type * as Jiti from "jiti";
import type * as Jsonc from "jsonc-parser";
import type * as Oxc from "oxc-resolver";
import type Picomatch from "picomatch";

interface Libraries {
  "hermes-parser": { parse(source: string, options: object): File };
  jiti: typeof Jiti;
  "jsonc-parser": typeof Jsonc;
  "oxc-resolver": typeof Oxc;
  picomatch: typeof Picomatch;
}

/** Loads a library that many builds never need. */
export function library<Name extends keyof Libraries>(name: Name): Libraries[Name] {
  return createRequire(import.meta.url)(name) as Libraries[Name];
}
