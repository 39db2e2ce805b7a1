// What the compiler says of one function under `verify` or `profile`. `Inspection` in @rote/guards writes it.

/** A piece of the function's source. Lines and columns count from 1. */
export interface Quote {
  readonly code: string;
  readonly line: number;
  readonly column: number;
}

export interface Site extends Quote {
  /** The state's slot, which the inputs follow. */
  readonly slot: number;
  readonly inputs: readonly Quote[];
  /** The slots of the results that the state's slot does not hold itself. */
  readonly results: readonly number[];
  /** The slot for what the trusted calls gave when the value was made. */
  readonly trail: number;
  readonly isExact: boolean;
  readonly isInTry: boolean;
  /** Whether it is a `useMemo` or a `useCallback`, which the source skips too. */
  readonly isManual: boolean;
  /** Whether it only gives state or a ref its first value. */
  readonly isInitial: boolean;
  /** The trusted call that it is, or whose callback it stands in. */
  readonly call: number | null;
}

export interface PackageFunction {
  /** Null for a global. */
  readonly source: string | null;
  readonly name: string;
  /** Whether Rote has a description of the module, which a user's has to extend. */
  readonly isKnownModule: boolean;
}

/** A call that runs functions which Rote takes to be pure. */
export interface Call extends Quote {
  readonly functions: readonly PackageFunction[];
  /** The calls whose results it is given. */
  readonly after: readonly number[];
}

export interface Table {
  readonly file: string | null;
  readonly name: string | null;
  readonly line: number;
  /** Of the file's text, under a dev server. */
  readonly version: string | null;
  readonly verify: boolean;
  readonly profile: boolean;
  readonly sites: readonly Site[];
  readonly calls: readonly Call[];
  /** The expressions that make an object. `code` is the name that a function takes from its place, if any. */
  readonly makers: readonly Quote[];
  /** What a component returns. */
  readonly returns: readonly Quote[];
}
