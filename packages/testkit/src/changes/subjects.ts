/** A kind of value, with ways to read it and to change it. In each of those, `@` is the value. */
export interface Subject {
  readonly name: string;
  readonly make: string;
  readonly reads: readonly string[];
  /** Each changes what every one of `reads` gives, each time. */
  readonly writes: readonly string[];
  /** A declaration that `make` names, and that names no other. */
  readonly maker?: string;
}

export const CHANGING: readonly Subject[] = [
  {
    name: "object",
    make: "{ $amount: 0 }",
    reads: ["@.$amount", "JSON.stringify(Object.values(@))", "`${@.$amount} left`"],
    writes: ["@.$amount++", "@.$amount += 2", "Object.assign(@, { $amount: @.$amount + 1 })"],
  },
  {
    name: "nested object",
    make: "{ $inner: { $marks: [0] } }",
    reads: ["@.$inner.$marks.length", "@.$inner?.$marks.join()"],
    writes: ["@.$inner.$marks.push(1)", "@.$inner = { $marks: [...@.$inner.$marks, 1] }"],
  },
  {
    name: "array",
    make: "[1]",
    reads: ["@.length", "@.join()", "@.map(($each) => <i>{$each}</i>)", "Math.max(...@)"],
    writes: ["@.push(@.length + 1)", "@.unshift(@.length + 1)", "@[@.length] = @.length + 1"],
  },
  {
    name: "array of objects",
    make: "[{ id: 1, $amount: 0 }, { id: 2, $amount: 0 }]",
    reads: [
      "@.map(($each) => <i key={$each.id}>{$each.$amount}</i>)",
      "@.reduce(($sum, $each) => $sum + $each.$amount, 0)",
    ],
    writes: ["@[1].$amount++", "@.forEach(($each) => { $each.$amount++; })"],
  },
  {
    name: "Map",
    make: 'new Map([["a", 0]])',
    reads: ['@.get("a")', "[...@.values()].join()"],
    writes: ['@.set("a", @.get("a") + 1)'],
  },
  {
    name: "Set",
    make: "new Set([0])",
    reads: ["@.size", "Array.from(@).join()"],
    writes: ["@.add(@.size)"],
  },
  {
    name: "instance",
    maker: `class $Meter {
  $amount = 0;
  $look() { return this.$amount; }
  get $double() { return this.$amount * 2; }
  $raise() { this.$amount++; }
}`,
    make: "new $Meter()",
    reads: ["@.$look()", "@.$double", "@.$amount"],
    writes: ["@.$raise()", "@.$amount++"],
  },
  {
    name: "closure",
    maker: `function $build() {
  let $hidden = 0;
  return { $look: () => $hidden, $wrap: () => ({ $amount: $hidden }), $raise: () => { $hidden++; } };
}`,
    make: "$build()",
    reads: ["@.$look()", "@.$wrap().$amount"],
    writes: ["@.$raise()"],
  },
  {
    name: "object with methods",
    make: "{ $amount: 0, $look() { return this.$amount; }, $raise() { this.$amount++; } }",
    reads: ["@.$look()", "@.$amount"],
    writes: ["@.$raise()"],
  },
];

/** Nothing changes these. Each read makes a new object, and counts as `work`. */
export const PURE: readonly Subject[] = [
  {
    name: "object",
    make: "{ $amount: 3, $inner: { $word: 'a' } }",
    reads: ['[tally("work", @.$amount + 1)]', '({ text: tally("work", `${@.$inner.$word}!`) })'],
    writes: [],
  },
  {
    name: "array",
    make: "[3, 1, 2]",
    reads: [
      '@.map(($each) => tally("work", $each * 2))',
      '[...@].sort(($left, $right) => tally("work", $left - $right))',
    ],
    writes: [],
  },
  {
    name: "array of objects",
    make: "[{ id: 1, $amount: 0 }, { id: 2, $amount: 5 }]",
    reads: [
      '@.filter(($each) => tally("work", $each.$amount > 0))',
      '@.map(($each) => ({ ...$each, half: tally("work", $each.$amount / 2) }))',
    ],
    writes: [],
  },
];
