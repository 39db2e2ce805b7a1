// Generated from the runtime's helpers.ts by helper-source.test.ts; `vitest -u` updates it.
export const HELPER_TEXT = {
  own: `function own(hook, size, owner) {
  try {
    let cache = hook(size);
    if (cache[0] !== owner) cache.fill(null)[0] = owner;
    return cache;
  } catch {
    return [];
  }
}`,
  keep: `function keep(cache, home) {
  if (cache[0] !== home)
    Object.assign(cache.fill(null), home[0]?.[0] === home && home[0])[0] = home;
  return (home[0] = cache);
}`,
  byReact: `function byReact(args, second = 0) {
  let context = args[second];
  return (
    args.length === second + 1 && context?.constructor === Object && !Object.keys(context).length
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
  list: `function list(cache, slot, render, array) {
  let previous = cache[slot],
    next = (cache[slot] = new Map()),
    pass = Symbol();
  return render.bind(0, (key) => {
    let item = (!next.has(key) && previous?.get?.(key)) || [];
    item[0] = array ?? pass;
    item[1] = pass;
    next.set(key, item);
    return item;
  });
}`,
  hold: `function hold(cache, slot, count, ...inputs) {
  let snapshots = (hold.seen ??= new WeakMap());
  while (count--) {
    let input = inputs[count];
    if (typeof input !== "object" || !input || "$$typeof" in input) continue;
    let seen = snapshots.get(input),
      size = 4;
    if (!seen) snapshots.set(input, (seen = [0, 0, false, input]));
    for (let at = 3; seen[0] !== cache[1] && !seen[2] && at < size; at += 2) {
      let part = seen[at];
      if (typeof part !== "object" || !part || "$$typeof" in part) continue;
      let kind = part.constructor?.name,
        time = kind === "Date" && +part;
      seen[2] = kind !== "Object" && kind !== "Array" && !time;
      for (let key in part) {
        if ((seen[2] ||= size > 400 || !!inputs.__lookupGetter__.call(part, key))) break;
        if (seen[size] !== key || !Object.is(seen[size + 1], part[key])) seen[1] = 0;
        seen[size++] = key;
        seen[size++] = part[key];
      }
      if (seen[size] !== 0 || seen[size + 1] !== time) seen[1] = 0;
      seen[size++] = 0;
      seen[size++] = time;
    }
    seen[0] = cache[1];
    inputs[count] = seen[2] ? Symbol() : (seen[1] ||= Symbol());
  }
  return memo(cache, slot, ...inputs);
}`,
  peek: `function peek(value, ...keys) {
  for (let key of keys) {
    if (keys.__lookupGetter__.call(value ?? 0, key)) return keys;
    value = value?.[key];
  }
  return value;
}`,
  items: `function items(cache, slot, array) {
  if (!Array.isArray(array)) return;
  let copy = cache[slot];
  let index = copy?.length === array.length ? array.length : -1;
  while (index > 0 && Object.is(copy[index - 1], array[index - 1])) index--;
  return index ? (cache[slot] = Array.from(array)) : copy;
}`,
};
