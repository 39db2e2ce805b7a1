// The signs of a module whose components run on a server alone, once for each request.
import { words } from "../words.js";

const SERVER_IMPORTS = words("server-only next/headers");
const SERVER_EXPORTS = words("metadata generateMetadata generateViewport generateStaticParams");
const ROUTE_FILE =
  /(?:^|[\\/])app[\\/](?:.*[\\/])?(?:page|layout|template|loading|not-found|default)\.[jt]sx?$/;

export function isClientDirective(text: string): boolean {
  return text === "use client";
}

export function isServerDirective(text: string): boolean {
  return text === "use server";
}

/** A module that a client's bundle cannot hold. */
export function isServerImport(source: string): boolean {
  return SERVER_IMPORTS.has(source);
}

/** What Next.js takes from a server component's module only. */
export function isServerExport(name: string): boolean {
  return SERVER_EXPORTS.has(name);
}

/** A file of Next.js's app router. */
export function isServerFile(filename: string): boolean {
  return ROUTE_FILE.test(filename);
}
