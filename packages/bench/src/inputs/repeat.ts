export function repeat(count: number, part: (index: number) => string, separator = "\n"): string {
  return Array.from({ length: count }, (_, index) => part(index)).join(separator);
}
