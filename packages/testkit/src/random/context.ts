import type { Dice } from "./dice.js";

/**
 * Objects that may hold one another. They can be mutated until the region is sealed, and only then
 * may React receive them. That keeps a random program within the Rules of React.
 */
export interface Region {
  sealed: boolean;
}

/** The region of props, state and whatever is never mutated. */
export const FROZEN: Region = { sealed: true };

export interface Binding {
  readonly id: number;
  /** A name, or a path such as `props.rows`. */
  readonly text: string;
  readonly type: string;
  readonly region: Region;
  readonly assignable: boolean;
  /** It comes straight from the scenario, so caching cannot change how often its identity does. */
  readonly given?: boolean;
}

/** Where a production may stand. */
export type Tag =
  | "hooks" // Directly in the body of a component or hook.
  | "root" // Directly in the program's main component.
  | "render" // Directly in a component or hook, and outside any `try`.
  | "handler"
  | "throws" // An error here is caught, or is what the program is meant to show.
  | "stalls" // A render may suspend for good.
  | "try" // Code of the same function may still run after a `return`.
  | "loop"
  | "label"
  | "breaking" // The program breaks rules on purpose.
  | "breakingHandler";

export interface Shared {
  names: number;
  readonly taste: (template: string) => number;
  /** Names that the compiler likes too, and that the program has not used yet. */
  readonly awkwardNames: string[];
  /** Every use of a binding so far, from which dependency lists are made. */
  readonly mentions: Binding[];
}

/** How the function being generated ends. */
export interface Exit {
  /** The regions that end with it. */
  readonly regions: readonly Region[];
  /** The type and the owner of what it returns. */
  readonly type: string;
  readonly owner: Region;
  /** Whether it has an early return so far, after which no hook may be called. */
  returned: boolean;
}

export interface Context {
  readonly shared: Shared;
  readonly bindings: Binding[];
  readonly tags: ReadonlySet<Tag>;
  /** How many more levels may nest. */
  readonly depth: number;
  /** The region that the value being generated has to come from. */
  readonly owner: Region;
  /** As an owner, it accepts values of any region. They are only read. */
  readonly mixed: Region;
  readonly writable: readonly Region[];
  readonly exit: Exit;
  /** Function declarations to write at the end of the block. */
  readonly trailing: string[];
}

const ALWAYS_FROZEN = /^(num|str|bool|row|el|item|set[A-Z]\w*|ref|label|name|outcome)$/;

/** Whether the type is that of a component or hook, which the module declares. */
export function isModuleLevel(type: string): boolean {
  return /^(use)?[A-Z]/.test(type);
}

export function retag(context: Context, add: readonly Tag[], remove: readonly Tag[] = []): Context {
  const kept = [...context.tags].filter((tag) => !remove.includes(tag));
  return { ...context, tags: new Set([...kept, ...add]) };
}

export function newBinding(
  { shared }: Context,
  dice: Dice,
  type: string,
  region: Region,
  assignable = false,
): Binding {
  const awkward = dice.chance(4) && !isModuleLevel(type) ? shared.awkwardNames.pop() : undefined;
  const text = awkward ?? `${type}${++shared.names}`;
  return {
    id: dice.id,
    text,
    type,
    region: ALWAYS_FROZEN.test(type) ? FROZEN : region,
    assignable,
  };
}

export function isWritable({ writable }: Context, region: Region): boolean {
  return !region.sealed && writable.includes(region);
}

/** Whether a value of the context's owner may be this binding's. */
export function fitsOwner({ owner, mixed }: Context, { type, region }: Binding): boolean {
  if (owner === mixed || ALWAYS_FROZEN.test(type)) return true;
  return owner.sealed ? region.sealed : region === owner;
}

/** Picks a binding, the later ones more often, and notes the use. */
export function useBinding(
  { bindings, shared }: Context,
  dice: Dice,
  accepts: (binding: Binding) => boolean,
): Binding | undefined {
  const weightOf = ({ text }: Binding): number => (/\d$/.test(text) ? 3 : 1);
  const [binding] = dice.rank(bindings.filter(accepts), ({ id }) => id, weightOf);
  if (binding !== undefined) shared.mentions.push(binding);
  return binding;
}

/** Runs `generate` as if the function's own regions were sealed, as they are once it returns. */
export function atExit<T>({ exit }: Context, generate: () => T): T {
  const open = exit.regions.filter(({ sealed }) => !sealed);
  for (const region of open) region.sealed = true;
  const result = generate();
  for (const region of open) region.sealed = false;
  return result;
}
