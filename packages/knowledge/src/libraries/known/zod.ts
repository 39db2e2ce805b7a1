import type { Description } from "../format.js";
import { alias, ANY, callable, derives, named, object, type Library } from "./build.js";

function zod3(): Description {
  const build = derives(named("Schema"));
  // A schema is never changed: each method gives another, which keeps the arguments for later.
  const refine = derives(named("Schema"), { calleeEffect: "reach" });
  const schema = object({
    [`optional nullable nullish array or and default catch describe brand readonly pipe refine
      superRefine transform min max length nonempty email url uuid regex trim startsWith endsWith
      includes datetime toLowerCase toUpperCase int positive negative nonnegative gt gte lt lte
      multipleOf extend merge pick omit partial required strict passthrough catchall keyof`]:
      refine,
    // Parsing runs the app's refinements and defaults, which may read anything.
    "parse safeParse parseAsync safeParseAsync": callable(ANY, {
      reads: "it runs the schema's callbacks",
    }),
  });
  const builders = {
    [`any array bigint boolean custom date discriminatedUnion enum instanceof intersection lazy
      literal map nativeEnum never null nullable number object optional preprocess record set
      strictObject string tuple undefined union unknown`]: build,
    coerce: object({ "bigint boolean date number string": build }),
  };
  const z = named("Zod");
  return object(
    { ...builders, "z default": z },
    { definitions: { Schema: schema, Zod: object(builders) } },
  );
}

/** Version 4 also builds strings of some formats at the top. */
function zod4(): Description {
  const formats = { "email url uuid int file looseObject": alias("zod/v3", "string") };
  const z = object(formats, { extends: alias("zod/v3", "z") });
  return object({ ...formats, "z default": z }, { extends: alias("zod/v3") });
}

export const ZOD: Library = { zod: zod4, "zod/v3": zod3, "zod/v4": () => alias("zod") };
