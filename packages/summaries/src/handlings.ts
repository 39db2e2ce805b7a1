import {
  ANY_KEY,
  CHILD_KEY,
  Handling,
  isResultDropped,
  NOTHING,
  Op,
  passesOn,
  RESULT_KEY,
  TAG_KEY,
  type Frame,
  type HandledPart,
  type Instruction,
  type Path,
  type Unit,
} from "@rote/hir";
import { comparesProps, isEventProp } from "@rote/knowledge";

/** Stands for each event's prop that the function does not name. No source can spell it. */
const OTHER_EVENT = "onOther event";

/** Each part takes a walk over the uses of all. */
const MAX_PARTS = 200;

const HANDS_ON = new Set([Op.Select, Op.Phi, Op.Rest, Op.Spread]);

/** The parts of a value that the function, or a component that it gives the value to, names. */
function namedParts(start: Instruction, depth: number, unit: Unit<"uses" | "types">): Path[] {
  const paths: Path[] = [];
  const values = new Set([start]);
  for (const value of values) {
    for (const user of unit.get("uses").of(value)) {
      const { op, name, operands } = user;
      if (passesOn(user) || HANDS_ON.has(op) || (op === Op.Object && value.op === Op.Spread))
        values.add(user);
      else if ((op === Op.Property || op === Op.MethodCall) && operands[0] === value) {
        const inner = op === Op.Property && depth > 1 ? namedParts(user, depth - 1, unit) : NOTHING;
        paths.push([name], ...inner.map((path) => [name, ...path]));
        if (op === Op.MethodCall && !isResultDropped(user)) paths.push([name, RESULT_KEY]);
      } else if (op === Op.Call && operands[0] === value) {
        if (!isResultDropped(user)) paths.push([RESULT_KEY]);
      } else if (op === Op.Jsx && operands[0]!.key === TAG_KEY) {
        for (const { path } of unit.get("types").of(operands[0]!).signature?.conduct.handlings ??
          NOTHING) {
          if (value.op === Op.Spread) paths.push(path);
          else if (path[0] === value.key) paths.push(path.slice(1));
        }
      }
    }
  }
  return paths.filter((path) => path.length > 0 && path[0] !== ANY_KEY);
}

/** Which of its operands a function only renders, only lists, or only gives to events. */
export function findHandlings(frame: Frame, unit: Unit<"uses" | "types" | "flows">): HandledPart[] {
  if (!frame.makesElements || frame.suspends || frame.readsArguments) return [];
  const flows = unit.get("flows")(frame);

  return frame.params.flatMap((param, index) => {
    if (param.node.type === "RestElement") return [];
    const partAt = (path: Path): HandledPart => ({
      operand: index + 1,
      path,
      handling:
        (flows
          .receiversOf(param, path)
          ?.every((receiver) => !comparesProps(receiver, unit.get("types")))
          ? Handling.Handled
          : 0) |
        (flows.isRendered(param, path) ? Handling.Rendered : 0) |
        (flows.listersOf(param, path) !== null ? Handling.Listed : 0),
    });
    const other = { ...partAt([OTHER_EVENT]), path: [ANY_KEY] };
    const paths = new Map(
      [[], [CHILD_KEY], ...namedParts(param, 2, unit)].map((path) => [path.join(), path]),
    );
    if (paths.size > MAX_PARTS) return [];
    return [...[...paths.values()].map(partAt), other].filter(
      ({ path, handling }) =>
        handling !== Handling.Unknown ||
        (other.handling !== Handling.Unknown && isEventProp(path[0] ?? "")),
    );
  });
}
