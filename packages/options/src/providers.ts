import type { Environment } from "@rote/pipeline";

type Provider = NonNullable<Environment["moduleTypeProvider"]>;

/** The same descriptions give the same function, by which its answers are remembered. */
const providers = new WeakMap<object, Provider>();
const texts = new WeakMap<Provider, string>();

export function toProvider(modules: Record<string, unknown>): Provider {
  if (!providers.has(modules)) {
    const provider: Provider = (name) => (Object.hasOwn(modules, name) ? modules[name] : null);
    providers.set(modules, provider);
    try {
      texts.set(provider, JSON.stringify(modules));
    } catch {
      // A description that contains itself is reported where a module imports it.
    }
  }
  return providers.get(modules)!;
}

/** All that a provider can answer. Null for a user's function, which may answer anything. */
export function spellDescriptions(provider: Provider | null): string | null {
  return provider === null ? "" : (texts.get(provider) ?? null);
}
