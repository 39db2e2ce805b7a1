import { resolve } from "node:path";
import { printable } from "@rote/babel-adapter";
import { portablePath } from "../../files/paths.js";
import { newProblems, type FileResult, type Problem } from "../results.js";
import type { Report } from "../summary.js";
import { verdict } from "./verdict.js";

type Properties = Record<string, string | number | null>;

/** GitHub Actions workflow commands, one line each, which show as annotations on a pull request. */
export function formatGithub(report: Report): string {
  return [...report.results.flatMap(annotationsOf), printable(verdict(report)), ""].join("\n");
}

function annotationsOf(result: FileResult): string[] {
  // GitHub reads paths from the repository's root, wherever the step runs.
  const file = portablePath(process.env.GITHUB_WORKSPACE || ".", resolve(result.path));
  if (result.failure === null)
    return newProblems(result).map((problem) => annotateProblem(file, problem));
  const { line, column, message } = result.failure;
  return [annotation("error", { file, line, col: column, title: "Rote" }, message)];
}

function annotateProblem(file: string, problem: Problem): string {
  const { severity, code, line, column, endLine, endColumn, message, why, fix } = problem;
  // GitHub takes columns only for an annotation within one line.
  const columns: Properties = line === endLine ? { col: column, endColumn } : {};
  const properties = { file, line, endLine, ...columns, title: `Rote ${code}` };
  return annotation(severity, properties, `${message}\n\nWhy: ${why}\nFix: ${fix}`);
}

function annotation(level: string, properties: Properties, message: string): string {
  const fields = Object.entries(properties)
    .filter(([, value]) => value !== null)
    .map(([name, value]) => `${name}=${escape(String(value), /[%\r\n:,]/g)}`);
  return `::${level} ${fields.join(",")}::${escape(message, /[%\r\n]/g)}`;
}

function escape(text: string, special: RegExp): string {
  return printable(text.replace(special, encodeURIComponent));
}
