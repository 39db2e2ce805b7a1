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
  touch: `function touch(value, depth) {
  if (typeof value !== "object" || !value) return;
  (globalThis.__rote ??= new WeakMap()).set(value, Symbol());
  try {
    if (depth && !Object.hasOwn(value, "$$typeof") && !(value.length > 999))
      for (let key of Object.keys(value).slice(0, 20))
        touch(Object.getOwnPropertyDescriptor(value, key).value, depth - 1);
  } catch {}
}`,
  watch: `function watch(value, pass, depth = 0) {
  if (typeof value !== "object" || !value) return value;
  let snapshots = (watch.seen ??= new WeakMap()),
    last = snapshots.get(value),
    seen = last ?? [];
  let isSame = false,
    size = 2;
  if (seen[0] === (pass ??= [20000])) return value;
  try {
    if (Object.hasOwn(value, "$$typeof")) return value;
    let kind = Object.getPrototypeOf(value),
      time = kind === Date.prototype && +value,
      isData = !kind || kind === Object.prototype || kind === Array.prototype || time !== false;
    snapshots.set(value, seen);
    isSame = isData && seen[1] === time;
    seen[0] = pass;
    seen[1] = time;
    if (!isData) depth += 25;
    if (value.length > pass[0]) throw value;
    for (let key in value) {
      if (depth > 49 || pass[0]-- < 0) throw value;
      if (watch.__lookupGetter__.call(value, key)) isSame = false;
      else {
        let part = watch(value[key], pass, depth + 1),
          mark = globalThis.__rote?.get(part) ?? part;
        if (seen[size] !== key || !Object.is(seen[size + 1], mark)) isSame = false;
        seen[size++] = key;
        seen[size++] = mark;
      }
    }
  } catch {
    size = 0;
  }
  if (!size || (last && !(isSame && seen.length === size))) touch(value, 0);
  seen.length = size || 2;
  return value;
}`,
  equal: `function equal(left, right) {
  let pairs = [left, right];
  try {
    for (let at = 0; at < pairs.length; at += 2) {
      let old = pairs[at],
        next = pairs[at + 1],
        kind = Object.getPrototypeOf(next),
        isArray = kind === Array.prototype;
      if (
        at > 9999 ||
        kind !== Object.getPrototypeOf(old) ||
        (isArray
          ? old.length !== next.length
          : kind !== Object.prototype || Object.hasOwn(next, "$$typeof"))
      )
        return false;
      let keys = isArray ? [] : Reflect.ownKeys(next),
        oldKeys = isArray ? keys : Reflect.ownKeys(old);
      for (let index = isArray ? next.length : Math.max(keys.length, oldKeys.length); index--;) {
        let key = keys[index] ?? index;
        if (keys[index] !== oldKeys[index] || (!isArray && equal.__lookupGetter__.call(next, key)))
          return false;
        if (!Object.is(old[key], next[key])) pairs.push(old[key], next[key]);
      }
    }
    return true;
  } catch {
    return false;
  }
}`,
  renew: `function renew(cache, slot, value, ...inputs) {
  if (typeof value !== "object" || !value) return value;
  let last = (memo(cache, slot, ...inputs)[slot] ??= []);
  last[3] ||= last[2] === value;
  last[2] = value;
  let isKept =
    !last[3] &&
    equal(last[0], value) &&
    last[1] === (watch(last[0]), globalThis.__rote?.get(last[0]));
  if (!isKept) last[0] = watch(value);
  last[1] = globalThis.__rote?.get(last[0]);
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
      touch(value, 3);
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
