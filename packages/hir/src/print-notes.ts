import {
  EffectKind,
  Ownership,
  Trait,
  Volatile,
  type Effect,
  type FactName,
  type Facts,
} from "./facts.js";
import { isCall, type Instruction } from "./instruction.js";
import { Op } from "./op.js";
import { pathText } from "./paths.js";
import { printValue, valueName, words } from "./print-values.js";
import { HookKind, TypeKind } from "./types.js";
import type { Unit } from "./unit.js";

/** What one fact says about an instruction; empty strings are left out. */
type Annotator = (instruction: Instruction) => readonly string[];

function effectText({ kind, target, source }: Effect): string {
  const from = source === target ? "" : ` <- ${valueName(source)}`;
  return `${words(EffectKind[kind])} ${valueName(target)}${from}`;
}

function annotateEffects({ list, ownership, allocates }: Facts["effects"]): Annotator {
  const effectsAt: string[][] = [];
  for (const effect of list) (effectsAt[effect.at.id] ??= []).push(effectText(effect));
  return ({ id }) => [
    allocates[id] ? "allocates" : "",
    ownership[id] ? words(Ownership[ownership[id]]) : "",
    ...(effectsAt[id] ?? []),
  ];
}

function annotateTypes(types: Facts["types"]): Annotator {
  return (instruction) => {
    const { kind } = types.of(instruction);
    const invokes = isCall(instruction) || instruction.op === Op.New;
    const signature = invokes ? types.signatureOf(instruction) : null;
    const guess = types.seemsPrimitive(instruction) ? "type Primitive?" : "";
    return [
      kind === TypeKind.Unknown ? guess : `type ${TypeKind[kind]}`,
      signature === null
        ? ""
        : `calls ${signature.hook === HookKind.None ? "" : "hook "}${signature.name}`,
    ];
  };
}

function traitWords(bits: Trait): string[] {
  const all = [Trait.Calls, Trait.Stores, Trait.Unsettled, Trait.Hook, Trait.Volatile, Trait.Reads];
  const names = all.filter((trait) => bits & trait).map((trait) => words(Trait[trait]));
  return names.length === 0 ? [] : [`traits ${names.join("+")}`];
}

const ANNOTATORS: { [Name in FactName]?: (fact: Facts[Name]) => Annotator } = {
  paths: (paths) => (instruction) => {
    const path = instruction.op === Op.Load ? paths.from(instruction) : null;
    return path === null || path.steps.length === 0 ? [] : [`path ${pathText(path)}`];
  },
  constants:
    (constants) =>
    ({ id, op }) =>
      op !== Op.Constant && constants.has(id) ? [`always ${printValue(constants.get(id))}`] : [],
  types: annotateTypes,
  closures: (closures) => (instruction) =>
    closures.calledBy(instruction).map((frame) => `runs ${printValue(frame)}`),
  effects: annotateEffects,
  ranges:
    ({ settledAt }) =>
    ({ id, position }) =>
      (settledAt[id] ?? 0) > position + 1 ? [`settled at %${settledAt[id]}`] : [],
  volatility:
    (volatility) =>
    ({ id }) =>
      volatility[id] ? [`volatile (${words(Volatile[volatility[id]])})`] : [],
  reactivity:
    (reactivity) =>
    ({ id }) =>
      reactivity[id] ? ["reactive"] : [],
  traits:
    (traits) =>
    ({ id }) =>
      traitWords(traits[id] ?? Trait.None),
  removed:
    (removed) =>
    ({ id }) =>
      removed[id] ? ["removed"] : [],
};

export function printsAsNotes(name: string): name is FactName {
  return Object.hasOwn(ANNOTATORS, name);
}

/** Gives, for an instruction, all that the unit's facts say about it. */
export function notesFor(unit: Unit): (instruction: Instruction) => string[] {
  const annotatorOf = <Name extends FactName>(name: Name): Annotator =>
    ANNOTATORS[name]!(unit.get(name));
  const annotators = [...unit.facts.keys()].filter(printsAsNotes).map(annotatorOf);
  return (instruction) =>
    annotators.flatMap((annotate) => annotate(instruction)).filter((note) => note !== "");
}
