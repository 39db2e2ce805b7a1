import {
  ANY_DEPTH,
  causeAt,
  comesFromOutside,
  defineConduct,
  Evidence,
  HookKind,
  isWithin,
  NO_VARIABLES,
  NOTHING,
  Op,
  placeOfNode,
  surroundingsOf,
  TAG_KEY,
  typeAt,
  TypeKind,
  unionOf,
  variableOf,
  variablesBehind,
  Volatile,
  type Conduct,
  type Frame,
  type Instruction,
  type Part,
  type Path,
  type Unit,
  type VariableId,
  type VariableSet,
  type WrittenPart,
} from "@rote/hir";
import {
  isBuiltinCall,
  isMutatorName,
  isShortList,
  PROVIDED_PROP,
  REF_CONTENT,
} from "@rote/knowledge";
import { findBreaches } from "./breaches.js";
import { findHandlings } from "./handlings.js";
import { distinctParts, partsOf } from "./parts.js";
import { CallReads } from "./reads.js";
import { mutationsOf, ResultParts } from "./results.js";
import { findUnshownParts } from "./shown-values.js";

type Given = Unit<
  "hir" | "uses" | "types" | "closures" | "origins" | "invocations" | "dependencyLists" | "flows"
>;

/** More paths than this are told as the whole result. */
const MAX_PATHS = 32;

function distinctPaths(paths: readonly Path[]): readonly Path[] {
  const distinct = [...new Map(paths.map((path) => [JSON.stringify(path), path])).values()];
  return distinct.length > MAX_PATHS ? [[ANY_DEPTH]] : distinct;
}

/** The context of `<Context value={x}>`, if the function changes `x` in place. No consumer is told of that. */
function changedContextOf({ operands }: Instruction, unit: Given): VariableSet {
  const value =
    operands[0]?.key === TAG_KEY ? operands.find(({ key }) => key === PROVIDED_PROP) : undefined;
  const [tag] = value === undefined ? NOTHING : unit.get("origins").of(operands[0]!);
  const context = tag && variableOf(tag);
  if (context?.type.isRecord !== true) return NO_VARIABLES;
  const isChanged = unit
    .get("origins")
    .of(value!, [ANY_DEPTH])
    .some((origin) =>
      mutationsOf(origin, unit).some(
        ({ at, evidence }) =>
          evidence === Evidence.Certain || (evidence === Evidence.Command && isBuiltinCall(at)),
      ),
    );
  // A collection in state that nothing sets is there to be changed in place.
  const origins = unit.get("origins").of(value!);
  const types = unit.get("types");
  const isKept = origins.some(
    ({ root }) => types.hookOf(root) === HookKind.State && unit.get("uses").of(root).length === 1,
  );
  const isCollection = origins.some((origin) =>
    [TypeKind.Map, TypeKind.Set].includes(typeAt(origin, types)?.kind ?? TypeKind.Unknown),
  );
  return isChanged || (isKept && isCollection) ? context.contents : NO_VARIABLES;
}

/** The variables that a function, or any code that it names, changes. */
function findOuterWrites(frame: Frame, unit: Given, memoTables: ReadonlySet<string>): VariableSet {
  const invocations = unit.get("invocations");
  const types = unit.get("types");
  const own: VariableId[] = [];
  const others: VariableSet[] = [];
  for (const mutation of invocations.mutations) {
    const { root, at, evidence } = mutation;
    if (!isWithin(at.frame, frame) || evidence === Evidence.Argument) continue;
    if (root.op === Op.Global && memoTables.has(root.name)) continue;
    const variable = variableOf(mutation);
    if (variable !== undefined) own.push(variable.id);
    // `cart.add(item)` on what a hook gives is most likely an action, and `cart.items.push(item)` is not.
    const isAction = types.hookOf(root) !== HookKind.None && mutation.path.length < 2;
    if (evidence !== Evidence.Certain && (isAction || !isMutatorName(at.name))) continue;
    // What is written through may be another variable, under a second name or from a getter.
    others.push(variable?.contents ?? variablesBehind(mutation, types));
  }
  for (const value of unit.get("hir").instructions.slice(frame.start, frame.end)) {
    if (value.op === Op.Jsx) others.push(changedContextOf(value, unit));
    const isNamed = value.op === Op.Global || value.op === Op.Property;
    const signature = isNamed ? types.of(value).signature : types.signatureOf(value);
    if (signature !== null) others.push(signature.conduct.outerWrites);
  }
  return unionOf([...new Set(own)], others);
}

/** The operands that a list of dependencies holds, where that list misses something. */
function listedParts(frame: Frame, unit: Given): Part[] {
  return unit.get("dependencyLists").flatMap((dependencies) => {
    const { call, list } = dependencies;
    if (call.frame !== frame || list === null || !isShortList(dependencies, unit)) return [];
    return list.operands
      .flatMap((entry) => unit.get("origins").of(entry))
      .flatMap((origin) => partsOf(origin, frame));
  });
}

/** Whether a hook's result is nothing, a function, or a pair such as `useReducer`'s. */
function mayBeTrigger(result: Instruction, unit: Unit<"types" | "origins">): boolean {
  const types = unit.get("types");
  return unit
    .get("origins")
    .of(result)
    .every(
      (origin) =>
        origin.root.op === Op.Function ||
        typeAt(origin, types)?.signature ||
        types.hookOf(origin.root) === HookKind.Reducer,
    );
}

/** @param also Code that runs with the function, as a class's fields do with its constructor. */
export function findConduct(
  frame: Frame,
  unit: Given,
  memoTables: ReadonlySet<string>,
  also: readonly Frame[] = NOTHING,
): { conduct: Conduct; iterates: boolean } {
  const types = unit.get("types");
  const found = new CallReads(frame, unit, memoTables, also);
  let { reads, shows } = found;
  const writes: WrittenPart[] = [];
  for (const mutation of unit.get("invocations").mutations) {
    const { at, root, evidence } = mutation;
    if (!isWithin(at.frame, frame) || memoTables.has(root.name)) continue;
    const parts = partsOf(mutation, frame);
    const guessed = evidence !== Evidence.Certain;
    const how = evidence <= Evidence.Argument ? { guessed, isWeak: true as const } : { guessed };
    writes.push(...parts.map((part) => ({ ...part, ...how })));
    if (evidence === Evidence.Argument || (evidence === Evidence.Faint && root.op !== Op.Global))
      continue;
    const isOlder = comesFromOutside(root, types) || !isWithin(root.frame, frame);
    if (isOlder && parts.length === 0 && found.runsNow(at.frame))
      reads ??= causeAt(at, Volatile.Write, unit);
    // Whoever changes state in place may count on the parent's next render to show it.
    const isState =
      types.hookOf(root) === HookKind.State || types.hookOf(root) === HookKind.Context;
    if (!guessed && isState && !mutation.path.includes(REF_CONTENT))
      shows ??= causeAt(at, Volatile.Mutated, unit);
  }
  if (surroundingsOf(unit).optsOut(frame.node)) {
    shows = {
      reason: Volatile.OptedOut,
      detail: "",
      place: placeOfNode(frame.node, unit.module.filename),
    };
  }
  // A hook that keeps its way of forcing a render to itself does so for what it is given, or gives.
  const forces =
    found.forces && frame.returns.every(({ operands }) => mayBeTrigger(operands[0]!, unit));
  const results = new ResultParts(frame, unit, found.forces && !forces);
  const conduct = defineConduct({
    reads,
    shows,
    forces,
    trusts: found.trusts,
    comparesProps: false,
    keepsState: found.keepsState,
    arity: frame.mayReadArgument(frame.params.length) ? Infinity : frame.params.length,
    followsRenders: found.followsRenders,
    handlings: found.followsRenders ? NOTHING : findHandlings(frame, unit),
    runs: distinctParts(found.runs),
    writes: distinctParts(writes),
    lists: distinctParts([...found.lists, ...listedParts(frame, unit)]),
    unshown: findUnshownParts(frame, (value) => found.isShown(value), unit.get("uses")),
    changing: distinctPaths(results.changing),
    shared: distinctPaths(results.shared),
    handsBack:
      results.handsBack.length > MAX_PATHS
        ? [
            {
              path: [ANY_DEPTH],
              variables: unionOf(
                NOTHING,
                results.handsBack.map(({ variables }) => variables),
              ),
            },
          ]
        : results.handsBack,
    remade: results.remade,
    outerReads: unionOf(NOTHING, found.outerReads),
    outerShown: unionOf(NOTHING, found.outerShown),
    outerWrites: findOuterWrites(frame, unit, memoTables),
    breaches: findBreaches(frame, unit),
    packageCalls: found.packageCalls,
  });
  return { conduct, iterates: found.iterates };
}
