import type { Description } from "../format.js";
import {
  action,
  alias,
  ANY,
  callable,
  computes,
  derives,
  members,
  object,
  PRIMITIVE,
  type Library,
} from "./build.js";

function uuid(): Description {
  // Given a buffer, each fills it and returns it.
  const generate = callable(ANY, {
    impure: true,
    overloads: [{ when: "noArgument", returnType: PRIMITIVE, returnValueKind: "primitive" }],
  });
  return object({ "v1 v4 v6 v7": generate, "validate version": computes() });
}

function nanoid(): Description {
  const generate = computes({ impure: true });
  return object({ nanoid: generate, customAlphabet: derives(generate) });
}

function sonner(): Description {
  const kinds = "success info warning error message loading promise custom dismiss";
  return object({ toast: action({ properties: members({ [kinds]: action() }) }) });
}

export const UTILITIES: Library = {
  uuid,
  nanoid,
  "nanoid/non-secure": () => alias("nanoid"),
  // These keep the refs for later, and read none.
  "@radix-ui/react-compose-refs": () => object({ composeRefs: derives() }),
  "react-merge-refs": () => object({ mergeRefs: derives() }),
  sonner,
};
