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
  slotFor: `function slotFor(cache, slot, ...inputs) {
  let marks = slot < 0 ? void (slot = ~slot) : (globalThis.__rote ??= new WeakMap());
  let index = 0;
  do {
    let input = marks?.get(inputs[index]) ?? inputs[index];
    if (!Object.is(cache[slot + ++index], input)) {
      cache[slot + index] = input;
      cache[slot] = null;
    }
  } while (index < inputs.length);
  return slot;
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
  scanKey: `function scanKey(value, key, seen, at, marksUnknown, depth) {
  if (scan.seen.left-- < 1) throw 0;
  let isNew = seen[at] != key,
    getter = (isNew || typeof seen[at + 1] === "function") && value.__lookupGetter__?.(key);
  let part = getter || value[key],
    found = getter ? 2 : 0;
  if (typeof part === "object") {
    if (!scan(part, seen[1], marksUnknown, depth - 1)) found = 2;
    part = globalThis.__rote.get(part) ?? part;
  }
  if (!isNew && Object.is(seen[at + 1], part)) return found;
  seen[at] = key;
  seen[at + 1] = part;
  return found | 1;
}`,
  scan: `function scan(value, pass, marksUnknown, depth = 50) {
  if (typeof value !== "object" || !value) return true;
  let snapshots = (scan.seen ??= new WeakMap()),
    last = snapshots.get(value);
  if (last && last[1] === pass) return last[0];
  let marks = (globalThis.__rote ??= new WeakMap());
  let seen = last,
    size = 4,
    found = 0;
  if (depth > 49) snapshots.left = marksUnknown ? 20000 : 1000;
  try {
    if (!last) {
      if (Object.hasOwn(value, "$$typeof")) return true;
      seen = [false, 0, Object.getPrototypeOf(value)?.constructor.name ?? "Object", 0];
      snapshots.set(value, seen);
    }
    seen[0] = false;
    seen[1] = pass;
    let kind = seen[2],
      length = kind !== "Object" && value.length;
    if (!Object.is(seen[3], (seen[3] = kind === "Date" ? +value : length))) found = 1;
    if (kind !== "Object" && kind !== "Array") {
      depth -= 25;
      if (kind !== "Date") found |= 2;
    }
    if (depth < 1 || length > snapshots.left) throw 0;
    if (kind === "Object")
      for (let key in value) {
        found |= scanKey(value, key, seen, size, marksUnknown, depth);
        size += 2;
      }
    else {
      let keys = (kind !== "Array" || marksUnknown) && Object.keys(value);
      for (let index = 0; index < (keys || value).length; index++, size += 2)
        found |= scanKey(value, keys ? keys[index] : index, seen, size, marksUnknown, depth);
    }
  } catch {
    found |= 2;
    snapshots.set(value, (seen ??= [false, pass, "", 0]));
  }
  if (last && (found & (marksUnknown ? 3 : 1) || seen.length !== size)) marks.set(value, Symbol());
  if (seen.length > size) seen.length = size;
  return (seen[0] = found < 2);
}`,
  watch: `function watch(value, done) {
  if (value !== done) scan(value, Symbol(), true);
  return value;
}`,
  hold: `function hold(cache, value) {
  return scan(value, (cache[1] ??= Symbol())) ? value : cache[1];
}`,
  touch: `function touch(value, depth = 3) {
  if (typeof value === "object" && value)
    try {
      (globalThis.__rote ??= new WeakMap()).set(value, Symbol());
      if (depth && !(value.length > 99 || "$$typeof" in value))
        for (let key in value)
          touch(Object.getOwnPropertyDescriptor(value, key)?.value, depth - 1);
    } catch {}
  return value;
}`,
  equal: `function equal(old, next, depth = 20) {
  if (Object.is(old, next)) return true;
  let budget = equal;
  if (depth > 19) budget.left = 10000;
  try {
    let kind = next.constructor;
    if (
      !depth ||
      budget.left-- < 1 ||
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
  let last = (cache[slotFor(cache, slot, ...inputs)] ??= []);
  let isEqual = !(last[3] ||= last[2] === value) && equal(last[0], value);
  last[2] = value;
  if (!isEqual || !last[slotFor(last, 4, watch(last[0]))])
    last[slotFor(last, 4, (last[0] = watch(value)))] = 1;
  return last[0];
}`,
  items: `function items(cache, slot, array) {
  if (!Array.isArray(array)) return;
  let copy = cache[slot];
  let index = copy?.length === array.length ? array.length : -1;
  while (index > 0 && Object.is(copy[index - 1], array[index - 1])) index--;
  return index ? (cache[slot] = Array.from(array)) : copy;
}`,
  each: `function each(cache, slot, render, array = Symbol(), heedsCopy) {
  let all = cache[slot] instanceof Map ? cache[slot] : (cache[slot] = new Map()),
    before = all.array,
    pass = Symbol();
  let left =
    heedsCopy && before !== array && Array.isArray(array) && before?.length === array.length
      ? array.length
      : -1;
  while (left > 0 && before[left - 1] === array[left - 1]) left--;
  if (!left && heedsCopy === 2 && !before.some((item) => item === Object(item))) left--;
  if (!left || array?.length === 0) all.clear();
  if (all.size > all.count)
    for (let [key, item] of all) if (item[1] !== all.pass) all.delete(key);
  all.array = array;
  all.pass = pass;
  all.count = 0;
  function lookup(key = all.count, value) {
    let item = all.get(key);
    if (value === undefined) value = item?.[2];
    let mark = scan(value, pass) ? globalThis.__rote?.get(value) : array;
    if (item?.[1] === pass) return [array, pass];
    if (!item || (item[2] === value && item[3] !== mark)) all.set(key, (item = [0, 0, 0, 0]));
    item[0] = array;
    item[1] = pass;
    item[2] = value;
    item[3] = mark;
    all.count++;
    return item;
  }
  return render ? render.bind(0, lookup) : lookup;
}`,
  seal: `function seal(item, made) {
  scan(made, item[1]);
  item[2] = made;
  item[3] = globalThis.__rote?.get(made);
  return made;
}`,
  steady: `function steady(cache, slot, copy, ...sources) {
  if (!Array.isArray(copy)) return copy;
  let own = each(cache, slot)(),
    kept = own[4],
    before = own[5];
  let isSame = kept?.length === copy.length;
  for (let index = 0; isSame && index < sources.length; index++)
    isSame = Object.is(before[index], sources[index]) || !equal(before[index], sources[index]);
  for (let index = 0; index < copy.length; index++) {
    if (
      !own[slotFor(own, 2 * index + 6, hold(own, copy[index]))] ||
      !isSame ||
      !Object.is(kept[index], copy[index]) ||
      index in kept !== index in copy
    )
      isSame = false;
    own[2 * index + 6] = 1;
  }
  own.length = 2 * copy.length + 6;
  own[5] = sources;
  return (own[4] = isSame ? kept : copy);
}`,
  latch: `function latch(cache, slot, read) {
  let latest = cache[slotFor(cache, slot)];
  if (!latest) {
    let moments = [],
      relays = [];
    latest = cache[slot] = (index, value, home = relays, place = index) => {
      if (index >= 0)
        return typeof value === "function"
          ? (home[place] ??= (...args) => latest()[index].apply(void 0, args))
          : value;
      for (let [event, target, phase, shown] of moments)
        if (
          event === globalThis.window.event &&
          event.currentTarget === target &&
          event.eventPhase === phase
        )
          return shown();
      return read();
    };
    latest.put = (next) => {
      let event = globalThis.window?.event;
      if (event && moments.push([event, event.currentTarget, event.eventPhase, read]) < 2)
        globalThis.queueMicrotask(() => (moments.length = 0));
      read = next;
    };
  }
  latest.commit = latest.put.bind(0, read);
  return latest;
}`,
};
