import type * as t from "@babel/types";
import type { LexicalScope } from "./scope.js";

/** What the code around a function does with it. */
export enum Role {
  None,
  /** It is declared with a name, or is the value of a variable. */
  Named,
  /** It is assigned to a property, as in `Card.Header = () => …`. */
  Property,
  /** It is the module's default export, and has no name. */
  DefaultExport,
  /** It is passed to `memo` or `forwardRef`. */
  Wrapped,
  /** It is passed to MobX's `observer`. */
  Observed,
  /** It is a method, or the value of a property in an object. */
  Member,
  /** It is a method or a field of a class. */
  ClassMember,
  /** It is what another function returns. */
  Returned,
  /** It is passed to a function that calls it, such as `map`. */
  Callback,
  /** It is passed to any other function. */
  Argument,
}

/** Where nothing is compiled: in a class or a `with` statement, or in the factory of a module's mock. */
export type Seal = "in-class" | "in-mock";

/** What a call calls, and where its names are looked up. */
export interface Callee {
  readonly call: t.Node;
  readonly node: t.Node;
  readonly scope: LexicalScope;
}

/** A function or method, and what its own code holds outside the functions nested in it. */
export class FunctionSite {
  readonly children: FunctionSite[] = [];
  /** Whether it makes an element, by JSX or by a call such as `createElement`. */
  hasJsx = false;
  matchesHookPattern = false;
  /** The callees that are spelt as hooks are: `useThing` and `Thing.useThing`. */
  readonly hooks: Callee[] = [];
  /** The callees that may be hooks all the same: `use`, and methods such as `api.useThing`. */
  readonly possibleHooks: Callee[] = [];
  /** Of a member: its name in the object or class. */
  key: string | null = null;
  /** The parameter or variable whose default value it is. */
  defaultOf: string | null = null;

  /** Its part of the module's mentions, with those of the functions in it. */
  firstMention = 0;
  mentionsEnd = 0;
  lastReturn: t.ReturnStatement | null = null;

  constructor(
    readonly node: t.Function,
    readonly role: Role,
    /** The name by which the module refers to it, or to its wrapper. */
    readonly name: string | null,
    /** The variable whose value holds it at any depth, as in `const store = { get() {} }`. */
    readonly holder: string | null,
    /** The scope around it. */
    readonly scope: LexicalScope,
    readonly topLevel: t.Statement,
    readonly seal: Seal | null,
  ) {}

  get isSealed(): boolean {
    return this.seal !== null;
  }

  get callsHook(): boolean {
    return this.hooks.length > 0;
  }
}

/** The `B` of `a = function B() {}`. */
export function ownName({ node }: FunctionSite): string | null {
  return node.type === "FunctionExpression" ? (node.id?.name ?? null) : null;
}

/** What reports call a function. */
export function nameOf(site: FunctionSite): string | null {
  return site.name ?? ownName(site) ?? site.key;
}
