import { resolveOptions } from "@rote/compiler";
import type { State } from "../link.js";

type Options = State["options"];

/**
 * As in the bundler plugins: every file is compiled again when one changes, and the runtime is at
 * hand, so the output need not start with its helpers.
 */
export const HOST_OPTIONS = { trustImports: true, sharedRuntime: true };

const defaults = resolveOptions(HOST_OPTIONS);

function switchesOf(options: object): Record<string, boolean> {
  return Object.fromEntries(Object.entries(options).filter(([, is]) => typeof is === "boolean"));
}

const { sharedRuntime, followImports, trustImports } = defaults;

/** The options that are on or off, with their defaults. */
export const FLAGS = {
  options: switchesOf({ sharedRuntime, followImports, trustImports }),
  environment: switchesOf(defaults.environment),
};

/** The compiler warns of an unknown option on the console, and only the first time. */
const warnings = new Map<string, string>();

function warningOf(path: string, alone: Options): string[] {
  const { warn } = console;
  console.warn = (message: string): void => void warnings.set(path, message);
  try {
    resolveOptions(alone);
  } catch {
    // Compiling reports a wrong value.
  } finally {
    console.warn = warn;
  }
  return warnings.has(path) ? [warnings.get(path)!] : [];
}

/** A message for each misspelt or misplaced option. Call it before compiling with them. */
export function unknownOptions({ environment, ...others }: Options): string[] {
  const nested = typeof environment === "object" && !Array.isArray(environment) ? environment : {};
  return [
    ...Object.entries(others).flatMap(([name, value]) => warningOf(name, { [name]: value })),
    ...Object.entries(nested ?? {}).flatMap(([name, value]) =>
      warningOf(`environment.${name}`, { environment: { [name]: value } }),
    ),
  ];
}
