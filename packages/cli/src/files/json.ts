import { parse, printParseErrorCode, visit } from "jsonc-parser";
import * as v from "valibot";
import { FileError } from "../errors.js";

const SYNTAX = { allowTrailingComma: true };

/** Parses JSON as people write it, with comments and trailing commas. */
export function parseJson(text: string): unknown {
  visit(
    text,
    {
      onError(code, _offset, _length, line): void {
        const cause = printParseErrorCode(code).replace(/\B[A-Z]/g, " $&");
        throw new FileError(`This is not valid JSON: ${cause.toLowerCase()}.`, line + 1);
      },
    },
    SYNTAX,
  );
  return parse(text, [], SYNTAX);
}

/** Checks a file's contents against a schema whose messages continue the name of a field. */
export function checkShape<Schema extends v.GenericSchema>(
  schema: Schema,
  contents: unknown,
): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, contents, { abortEarly: true });
  if (success) return output;
  const field = v.getDotPath(issues[0]);
  throw new FileError(`${field === null ? "The file" : `"${field}"`} ${issues[0].message}.`);
}
