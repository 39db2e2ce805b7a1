/** The first version of each host that Rote works with. */
const OLDEST = {
  Babel: "7.20.0",
  esbuild: "0.19.7",
  ESLint: "9.0.0",
  React: "17.0.0",
  Rollup: "3.25.0",
  Vite: "5.0.0",
  webpack: "5.1.0",
};

export type HostName = keyof typeof OLDEST;

/** Why Rote cannot work with a host, or null if it can. One that states no version is too old to. */
export function versionFault(host: HostName, version: string | undefined): string | null {
  const oldest = OLDEST[host].split(".").map(Number);
  const parts = (version ?? "0").split(".").map((part) => parseInt(part));
  const difference = oldest.map((part, index) => (parts[index] ?? 0) - part).find(Boolean) ?? 0;
  if (difference >= 0) return null;
  return `Rote needs ${host} ${OLDEST[host]} or later, and this is ${version ?? "an older one"}.`;
}

/** Throws if a host is older than Rote supports. */
export function requireVersion(host: HostName, version: string | undefined): void {
  const fault = versionFault(host, version);
  if (fault !== null) throw new Error(fault);
}
