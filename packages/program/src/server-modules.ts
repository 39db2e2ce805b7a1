import type { Program } from "@babel/types";
import { isClientDirective, isServerExport, isServerFile, isServerImport } from "@rote/knowledge";
import type { Module } from "./module.js";
import { findExports } from "./project/exports.js";

export function isClientModule({ directives }: Program): boolean {
  return directives.some(({ value }) => isClientDirective(value.value));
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
