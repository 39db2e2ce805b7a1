import type { Program } from "@babel/types";
import {
  isClientDirective,
  isServerDirective,
  isServerExport,
  isServerFile,
  isServerImport,
} from "@rote/knowledge";
import type { Module } from "./module.js";
import { findExports } from "./project/exports.js";

export function isClientModule({ directives }: Program): boolean {
  return directives.some(({ value }) => isClientDirective(value.value));
}

/** Whether no client's bundle can hold the module's code. */
export function isServerOnly({ directives, body }: Program): boolean {
  return (
    directives.some(({ value }) => isServerDirective(value.value)) ||
    body.some(
      (node) =>
        node.type === "ImportDeclaration" &&
        node.specifiers.length === 0 &&
        isServerImport(node.source.value),
    )
  );
}

/** Whether a module's name, imports or exports show that its components are server components. */
export function isServerModule({ program, filename }: Module): boolean {
  if (isClientModule(program)) return false;
  return (
    isServerFile(filename ?? "") ||
    program.body.some(
      (node) => node.type === "ImportDeclaration" && isServerImport(node.source.value),
    ) ||
    [...findExports(program).named.keys()].some(isServerExport)
  );
}
