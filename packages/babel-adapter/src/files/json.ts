import { library } from "../libraries.js";
import { FileError } from "./errors.js";

const SYNTAX = { allowTrailingComma: true };

/** Parses JSON as people write it, with comments and trailing commas. Throws a `FileError`. */
export function parseJson(text: string): unknown {
  const { parse, printParseErrorCode, visit } = library("jsonc-parser");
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
