import {
  defineConduct,
  STEADY,
  Volatile,
  type Cause,
  type Conduct,
  type Part,
  type Path,
} from "@rote/hir";
import { fail, flagOf, itemsOf, reasonOf, type Fields } from "./fields.js";

const OPERAND_PATH = /^(?:this|props|arg(\d+))(?:\.[^.]+)*$/;
const RESULT_PATH = /^result(?:\.[^.]+)*$/;

function causeOf(value: unknown, place: string): Cause | null {
  const detail = reasonOf(value, place);
  return detail === null ? null : { reason: Volatile.Library, detail, place: null };
}

function partsOf(value: unknown, place: string): Part[] {
  return itemsOf(value, place).map((item, index) => {
    const match = typeof item === "string" ? OPERAND_PATH.exec(item) : null;
    if (match === null)
      fail(`${place}[${index}]`, `a path such as "this", "arg0" or "props.children"`);
    const [root, ...path] = match[0].split(".");
    return { operand: root === "this" ? 0 : Number(match[1] ?? 0) + 1, path };
  });
}

function pathsOf(value: unknown, place: string): Path[] {
  return itemsOf(value, place).map((item, index) =>
    typeof item === "string" && RESULT_PATH.test(item)
      ? item.split(".").slice(1)
      : fail(`${place}[${index}]`, `a path such as "result" or "result.items"`),
  );
}

/** What a described function does beyond giving a result. */
export function readConduct(fields: Fields, place: string): Conduct {
  const reads = causeOf(fields.reads, `${place}.reads`);
  const shows = causeOf(fields.shows, `${place}.shows`);
  const forces = flagOf(fields.forces, `${place}.forces`);
  if (forces && fields.kind !== "hook") fail(`${place}.kind`, `"hook", because it has \`forces\``);
  const parts = {
    runs: partsOf(fields.runs, `${place}.runs`),
    writes: partsOf(fields.writes, `${place}.writes`).map((part) => ({ ...part, guessed: false })),
    lists: partsOf(fields.lists, `${place}.lists`),
    unshown: partsOf(fields.unshown, `${place}.unshown`),
    changing: pathsOf(fields.changing, `${place}.changing`),
    shared: pathsOf(fields.shared, `${place}.shared`),
  };
  const hasParts = Object.values(parts).some(({ length }) => length > 0);
  if (!hasParts && !forces && reads === null && shows === null) return STEADY;
  return defineConduct({ ...parts, reads: reads ?? shows, shows, forces });
}
