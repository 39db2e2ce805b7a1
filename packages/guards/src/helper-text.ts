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
  let marks = slot < 0 ? void (slot = ~slot) : globalThis.__rote;
  let index = 0;
  do {
    let input = marks?.get(inputs[index]) ?? inputs[index];
    if (!Object.is(cache[slot + ++index], input)) {
      cache[slot + index] = input;
      cache[slot] = null;
    }
  } while (index < inputs.length);
  return cache;
}`,
  touch: `function touch(value) {
  let parts = new Set([value]);
  for (let part of parts) {
    (globalThis.__rote ??= new WeakMap()).set(part, Symbol());
    if (
      parts.size < 300 &&
      (part === value ||
        !Object.getPrototypeOf(Object.getPrototypeOf(part) ?? part) ||
        Array.isArray(part))
    )
      for (let key of Object.keys(part)) {
        let held = Object.getOwnPropertyDescriptor(part, key)?.value;
        if (typeof held === "object" && held && !("$$typeof" in held)) parts.add(held);
      }
  }
}`,
  peek: `function peek(value, ...keys) {
  try {
    for (let key of keys) {
      if (peek.__lookupGetter__.call(value ?? 0, key)) return keys;
      value = value?.[key];
    }
    return value;
  } catch {
    return keys;
  }
}`,
  items: `function items(cache, slot, array) {
  if (!Array.isArray(array)) return;
  let copy = cache[slot];
  let index = copy?.length === array.length ? array.length : -1;
  while (index > 0 && Object.is(copy[index - 1], array[index - 1])) index--;
  return index ? (cache[slot] = Array.from(array)) : copy;
}`,
  contents: `function contents(value, pass, opaque, limit = 400) {
  if (typeof value !== "object" || !value) return value;
  let snapshots = (contents.seen ??= new WeakMap());
  let seen = snapshots.get(value);
  if (!seen) snapshots.set(value, (seen = [0, 0, 0, value]));
  try {
    for (let at = 3, size = 4; seen[0] !== pass && seen[2] < limit && at < size; at += 2) {
      let part = seen[at];
      if (typeof part !== "object" || !part || "$$typeof" in part) continue;
      let kind = part.constructor.name,
        time = kind === "Date" && +part;
      if (kind !== "Object" && kind !== "Array" && !time) seen[2] = limit;
      for (let key in part) {
        if (seen[2] >= limit || size > limit || contents.__lookupGetter__.call(part, key)) {
          seen[2] = limit;
          break;
        }
        if (seen[size] !== key || !Object.is(seen[size + 1], part[key])) seen[1] = 0;
        seen[size++] = key;
        seen[size++] = part[key];
      }
      if (seen[size] !== 0 || seen[size + 1] !== time) seen[1] = 0;
      seen[size++] = 0;
      seen[size++] = time;
    }
  } catch {
    seen[2] = limit;
  }
  seen[0] = pass;
  return seen[2] < limit ? (seen[1] ||= Symbol()) : opaque;
}`,
  watch: `function watch(value) {
  if (typeof value === "object" && value) {
    let marks = (watch.seen ??= new WeakMap()),
      pass = Symbol(),
      mark = contents(value, pass, pass, 20000);
    if ((marks.get(value) ?? mark) !== mark) touch(value);
    marks.set(value, mark);
  }
  return value;
}`,
  renew: `function renew(cache, slot, value, ...inputs) {
  let pairs = [memo(cache, slot, ...inputs)[slot], value];
  cache[slot] = value;
  for (let at = 0; at < pairs.length; at += 2) {
    let old = pairs[at],
      next = pairs[at + 1];
    if (Object.is(old, next)) continue;
    if (
      at > 9999 ||
      !old ||
      !next ||
      typeof old !== "object" ||
      typeof next !== "object" ||
      "$$typeof" in next
    )
      return value;
    let kind = Object.getPrototypeOf(next),
      keys = Reflect.ownKeys(next),
      oldKeys = Reflect.ownKeys(old);
    if (
      (kind !== Object.prototype && kind !== Array.prototype) ||
      kind !== Object.getPrototypeOf(old) ||
      keys.length !== oldKeys.length
    )
      return value;
    for (let index = 0; index < keys.length; index++) {
      let key = keys[index];
      if (key !== oldKeys[index] || renew.__lookupGetter__.call(next, key)) return value;
      if (!Object.is(old[key], next[key])) pairs.push(old[key], next[key]);
    }
  }
  return (cache[slot] = pairs[0]);
}`,
  hold: `function hold(cache, slot, count, ...inputs) {
  while (count--) inputs[count] = contents(inputs[count], cache[1], cache[1]);
  return memo(cache, slot, ...inputs);
}`,
  list: `function list(cache, slot, render, array = Symbol(), fromOutside) {
  let previous = cache[slot],
    before = previous?.array,
    next = (cache[slot] = new Map()),
    pass = Symbol();
  let left =
    fromOutside && before !== array && Array.isArray(array) && before?.length === array.length
      ? array.length
      : -1;
  while (left > 0 && before[left - 1] === array[left - 1]) left--;
  next.array = array;
  return render.bind(0, (key, value) => {
    let mark = contents(value, pass, array);
    let item = !next.has(key) && previous?.get?.(key);
    if (item && item[2] === value && !Object.is(mark, value) && (!left || item[3] !== mark)) {
      touch(value);
      item = false;
    }
    if (!item || !left) item = [];
    next.set(key, item);
    item[0] = array;
    item[1] = pass;
    item[2] = value;
    item[3] = mark;
    return item;
  });
}`,
};
