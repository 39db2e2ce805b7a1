// The format of `moduleTypeProvider`, in which Rote's own descriptions are written too. It is plain
// JSON, and includes React Compiler's. docs/libraries.md explains each field.

export type Effect =
  | "read"
  | "reach"
  | "copy"
  | "freeze"
  | "capture"
  | "store"
  | "mutate"
  | "mutate?"
  | "mutate-iterator?";

export type ValueKind =
  "primitive" | "frozen" | "maybefrozen" | "global" | "mutable" | "context" | "fresh" | "receiver";

export type Form = "withoutNew" | "noArgument" | "firstIsUndefined" | "secondMayBeFunction";

/** A part of what a call is given: "this", "arg0", "arg1.onError", "props.children". */
export type OperandPath = `${"this" | "props" | `arg${number}`}${"" | `.${string}`}`;
export type ResultPath = `result${"" | `.${string}`}`;

export type Descriptions = Readonly<Record<string, Description>>;

interface Common {
  readonly knownIncompatible?: string;
  /** Types by name, for a module's whole description. They may refer to each other. */
  readonly definitions?: Descriptions;
  /** For a module's whole description: the exports whose uses a build tool reads, as "css" or "useText.t". */
  readonly asWritten?: readonly string[];
}

export interface Behaviour {
  readonly returnType?: Description;
  readonly returnValueKind?: ValueKind;
  readonly calleeEffect?: Effect;
  readonly positionalParams?: readonly Effect[];
  readonly restParam?: Effect;
  readonly impure?: boolean;
  readonly cheap?: boolean;
  readonly reads?: string | null;
  readonly shows?: string | null;
  readonly forces?: boolean;
  readonly runs?: readonly OperandPath[];
  readonly writes?: readonly OperandPath[];
  readonly lists?: readonly OperandPath[];
  readonly unshown?: readonly OperandPath[];
  readonly changing?: readonly ResultPath[];
  readonly shared?: readonly ResultPath[];
}

export interface CallableDescription extends Common, Behaviour {
  readonly kind: "function" | "hook" | "component";
  readonly overloads?: readonly (Behaviour & { readonly when: Form })[];
  readonly properties?: Descriptions;
}

export interface ObjectDescription extends Common {
  readonly kind: "object";
  readonly properties?: Descriptions;
  readonly extends?: Description;
  readonly record?: boolean;
  readonly nullable?: boolean;
}

export interface NamedDescription extends Common {
  readonly kind: "type";
  readonly name: string;
}

export interface AliasDescription {
  readonly kind: "alias";
  readonly module: string;
  readonly export?: string;
}

export type Description =
  CallableDescription | ObjectDescription | NamedDescription | AliasDescription;
