// Generated from the runtime's helpers.ts by helper-source.test.ts; `vitest -u` updates it.
export const HELPER_TEXT = {
  memo: `function memo(cache, slot, ...inputs) {
  let entry = cache[slot];
  let index = inputs.length;
  while (index-- && Object.is(inputs[index], entry?.[index]));
  return index < 0 && entry?.v != null ? entry : (cache[slot] = inputs);
}`,
  list: `function list(cache, slot, render) {
  let previous = cache[slot],
    next = (cache[slot] = new Map());
  return render.bind(0, (key) => next.set(key, previous?.get?.(key) ?? []).get(key));
}`,
  same: `function same(cache, slot, object) {
  let keys = Reflect.ownKeys(object);
  let values = Object.values(object);
  return keys[values.length] || values.length > 999
    ? object
    : (memo(cache, slot, ...keys, 0, ...values).v ??= object);
}`,
};
