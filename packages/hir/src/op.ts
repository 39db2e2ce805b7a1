/** What an instruction does. Each entry lists its operands in order. */
export enum Op {
  /** A primitive literal, in `constant`. */
  Constant,
  /** A parameter; `constant` is its position. */
  Param,
  /** A name that the compiled function does not declare, with its `binding`. */
  Global,
  /** [value]. Assigns to a name that the compiled function does not declare. */
  StoreGlobal,
  /** Reads `variable`. In SSA form: [definition], or none for `this` and `arguments`. */
  Load,
  /** [value]. Declares or assigns `variable`, and stands for that version of it. */
  Store,
  /** A nested function's view of an outer `variable`. In SSA form: [outer definition]. */
  Capture,
  /** [one definition per predecessor]. Made by SSA construction. */
  Phi,
  /** The box of a variable that closures see change. Its loads read it; its stores write it. */
  Cell,
  /** [possible results]. Ends `?:`, `&&`, `||`, `??`, a default or an optional call: see `name`. */
  Select,
  /** [result]. Ends an expression whose value was computed earlier, such as `a, b`. */
  Sequence,
  /** Marks the start of a block in which statements' paths meet. */
  Join,
  /** [test]. Ends a block; `name` is the construct. Successor 0 is taken when the test holds. */
  Branch,
  /** [object]. Reads the property `name`. */
  Property,
  /** [object, key]. */
  Index,
  /** [object, value] for the property `name`, or [object, value, key]. */
  SetProperty,
  /** [object] for the property `name`, or [object, key]. */
  Delete,
  /** [argument], with the operator in `name`. */
  Unary,
  /** [left, right], with the operator in `name`. */
  Binary,
  /** [substitutions]. */
  Template,
  /** [elements]. */
  Array,
  /** [computed keys and values]; a value's `key` names its property. */
  Object,
  RegExp,
  /** [object]. The values that `...object` copies into an object or an element. */
  Spread,
  /** [iterable]. Any item that iterating yields: in a spread, `for…of` or an array pattern. */
  Iterate,
  /** [object] or [Iterate]. The fresh object or array that a rest pattern makes. */
  Rest,
  /** [Capture instructions]. Creates `closure`, whose body is the instructions from `first`. */
  Function,
  /** [callee, arguments]. Tagged templates are calls too. */
  Call,
  /** [receiver, arguments] for the method `name`; a computed key is the last operand. */
  MethodCall,
  /** [callee, arguments]. */
  New,
  /** [tag, attributes, children]; `key` tells them apart. A host tag is in `name` instead. */
  Jsx,
  /** [what the `try` block mentions]. The value that a `catch` clause receives. */
  Caught,
  /** [value]. */
  Return,
  /** [value]. */
  Throw,
  /** [all that it mentions]. May read, keep and mutate them: a class, `await`, `yield`, `using`. */
  Opaque,
}

/** Bits of `Instruction.flags`. */
export enum Flag {
  None = 0,
  /** `node` is a whole expression, so other code can stand in its place. */
  Expression = 1,
  /** Its parent does not always evaluate it. */
  Conditional = 2,
  /** Written with `?.` before the property. */
  Optional = 4,
  /** Written with `?.` before the arguments. */
  OptionalCall = 8,
  /** Comes after a `?.` of its chain, or is that link, so it may be skipped. */
  InChain = 16,
  /** An element that is directly a JSX child or attribute value, without braces. */
  BareJsx = 32,
  /** A `Store` that gives its variable the first value. */
  Declaration = 64,
  /** A read made by a destructuring pattern. */
  Pattern = 128,
  /** Nothing uses the value: it is the expression of a statement. */
  Unused = 256,
  /** A `Function` that is a getter or a setter. */
  Accessor = 512,
  /** Its statement must stay where it is and run on every render, as `using` must. */
  Anchored = 1024,
  /** Within code that another tool reads, such as a macro's arguments, where nothing may be rewritten. */
  Verbatim = 2048,
  /** A pass has rewritten it, so that it may do anything with the names that it mentions. */
  Rewritten = 4096,
  /** A `Rest` whose pattern has a computed key. */
  Computed = 16384,
  /** A rewrite around it may keep it from running, so it proves nothing. */
  Unsure = 8192,
}
