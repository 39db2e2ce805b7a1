/** Long enough to spare a build most looks at the disk, and too short for a person to notice. */
const LIFETIME_MS = 1000;

/** Remembers for a moment what the disk says of each folder. Nothing tells of its changes. */
export function byFolder<Value>(find: (folder: string) => Value): (folder: string) => Value {
  const known = new Map<string, Value>();
  let clearedAt = 0;
  return (folder) => {
    if (performance.now() - clearedAt > LIFETIME_MS) {
      known.clear();
      clearedAt = performance.now();
    }
    if (!known.has(folder)) known.set(folder, find(folder));
    return known.get(folder)!;
  };
}
