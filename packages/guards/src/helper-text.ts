// Generated from the runtime's source by helper-source.test.ts; `vitest -u` updates it.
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
  watch: `function watch(value, pass, depth = 50) {
  if (typeof value === "object" && value) {
    let snapshots = (watch.seen ??= new WeakMap()),
      last = snapshots.get(value),
      seen = last ?? [];
    let size = 2;
    if (seen[1] === (pass ??= snapshots.count = (snapshots.count || 0) + 1)) return value;
    seen[0] = seen[1] = pass;
    try {
      snapshots.set(value, seen);
      if (Object.hasOwn(value, "$$typeof")) return value;
      let kind = Object.getPrototypeOf(value)?.constructor.name ?? "Object";
      if (kind !== "Object" && kind !== "Array") {
        depth -= 25;
        if (kind !== "Date" || seen[size] !== +value) seen[0] = 0;
        seen[size++] = kind === "Date" && +value;
      }
      if (depth < 1 || value.length > 20000) throw 0;
      for (let key in value) {
        if (snapshots.count++ > pass + 20000) throw 0;
        let part = watch.__lookupGetter__.call(value, key)
            ? Symbol()
            : watch(value[key], pass, depth - 1),
          mark = globalThis.__rote?.get(part) ?? part;
        if (seen[size] !== key || !Object.is(seen[size + 1], mark)) seen[0] = 0;
        seen[size++] = key;
        seen[size++] = mark;
      }
    } catch {
      seen[0] = 0;
    }
    if (last && !(seen[0] && seen.length === size))
      (globalThis.__rote ??= new WeakMap()).set(value, Symbol());
    seen.length = size;
  }
  return value;
}`,
  equal: `function equal(old, next, depth = 20) {
  if (Object.is(old, next)) return true;
  try {
    let kind = next.constructor;
    if (
      !depth ||
      kind !== old.constructor ||
      (kind !== Object && kind !== Array) ||
      Object.hasOwn(next, "$$typeof")
    )
      return false;
    let keys = Object.keys(next);
    if (
      keys.join() !== Object.keys(old).join() ||
      old.length !== next.length ||
      Object.getOwnPropertySymbols(next)[0]
    )
      return false;
    let getterOf = equal.__lookupGetter__;
    for (let key of keys) {
      if (
        getterOf.call(old, key) ||
        getterOf.call(next, key) ||
        !equal(old[key], next[key], depth - 1)
      )
        return false;
    }
    return true;
  } catch {
    return false;
  }
}`,
  renew: `function renew(cache, slot, value, ...inputs) {
  if (typeof value !== "object" || !value) return value;
  let last = (memo(cache, slot, ...inputs)[slot] ??= []);
  let isEqual = !(last[3] ||= last[2] === value) && equal(last[0], value);
  last[2] = value;
  if (!isEqual || !memo(last, 4, watch(last[0]))[4]) memo(last, 4, (last[0] = watch(value)))[4] = 1;
  return last[0];
}`,
  items: `function items(cache, slot, array) {
  if (!Array.isArray(array)) return;
  let copy = cache[slot];
  let index = copy?.length === array.length ? array.length : -1;
  while (index > 0 && Object.is(copy[index - 1], array[index - 1])) index--;
  return index ? (cache[slot] = Array.from(array)) : copy;
}`,
  contents: `function contents(value, pass, opaque) {
  if (typeof value !== "object" || !value) return value;
  let snapshots = (contents.seen ??= new WeakMap());
  let seen = snapshots.get(value);
  if (!seen) snapshots.set(value, (seen = [0, 0, false, value]));
  try {
    for (let at = 3, size = 4; seen[0] !== pass && !seen[2] && at < size; at += 2) {
      let part = seen[at];
      if (typeof part !== "object" || !part || "$$typeof" in part) continue;
      let kind = part.constructor.name,
        time = kind === "Date" && +part;
      seen[2] = kind !== "Object" && kind !== "Array" && !time;
      for (let key in part) {
        if ((seen[2] ||= size > 400 || !!contents.__lookupGetter__.call(part, key))) break;
        if (seen[size] !== key || !Object.is(seen[size + 1], part[key])) seen[1] = 0;
        seen[size++] = key;
        seen[size++] = part[key];
      }
      if (seen[size] !== 0 || seen[size + 1] !== time) seen[1] = 0;
      seen[size++] = 0;
      seen[size++] = time;
    }
  } catch {
    seen[2] = true;
  }
  seen[0] = pass;
  return seen[2] ? opaque : (seen[1] ||= Symbol());
}`,
  hold: `function hold(cache, slot, count, ...inputs) {
  while (count--) inputs[count] = contents(inputs[count], cache[1], cache[1]);
  return memo(cache, slot, ...inputs);
}`,
  touch: `function touch(value, depth = 3) {
  try {
    (globalThis.__rote ??= new WeakMap()).set(value, Symbol());
    if (depth && !(value.length > 99 || Object.hasOwn(value, "$$typeof")))
      for (let part of Object.values(Object.getOwnPropertyDescriptors(value)))
        if (typeof part.value === "object") touch(part.value, depth - 1);
  } catch {}
  return value;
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
