// Generated from the runtime's helpers.ts by helper-source.test.ts; `vitest -u` updates it.
export const HELPER_TEXT = {
  own: `function own(hook, size, owner) {
  try {
    let cache = hook(size);
    if (cache[0] !== owner) cache.fill(undefined)[0] = owner;
    return cache;
  } catch {
    return [];
  }
}`,
  byReact: `function byReact(args, second = 0) {
  let context = args[second];
  return (
    args.length === second + 1 &&
    (context === undefined || (context?.constructor === Object && !Object.keys(context).length))
  );
}`,
  memo: `function memo(cache, slot, ...inputs) {
  let index = 0;
  do {
    let input = inputs[index++];
    if (!Object.is(cache[slot + index], input)) {
      cache[slot + index] = input;
      cache[slot] = null;
    }
  } while (index < inputs.length);
  return cache;
}`,
  list: `function list(cache, slot, render) {
  let previous = cache[slot],
    next = (cache[slot] = new Map());
  return render.bind(0, (key) => next.set(key, previous?.get?.(key) ?? []).get(key));
}`,
  same: `function same(cache, slot, object) {
  let keys = Object.keys(object);
  return keys.length > 999 || Object.getOwnPropertySymbols(object)[0]
    ? object
    : (memo(
        (memo(cache, slot, keys.length)[slot] ??= []),
        0,
        ...keys,
        ...Object.values(object),
      )[0] ??= object);
}`,
};
