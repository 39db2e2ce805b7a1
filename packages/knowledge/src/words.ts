/** The names in a text, which white space separates. */
export function words(text: string): ReadonlySet<string> {
  return new Set(text.split(/\s+/));
}
