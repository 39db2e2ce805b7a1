// This function is also written into compiled modules, like those in helpers.ts.

/**
 * Whether `args[second]` is a component's second and last argument as React passes it: an empty
 * legacy context on 17 and 18, and `undefined` on 19, where code compiled for those runs too.
 */
export function byReact(args: readonly unknown[], second = 0): boolean {
  const context = args[second];
  return (
    args.length === second + 1 &&
    (context === undefined || (context?.constructor === Object && !Object.keys(context).length))
  );
}
