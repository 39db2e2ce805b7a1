import { code, type Code, type Dependency, type Unit } from "@rote/hir";
import { inputsOf } from "./inputs.js";

/** The cache of a function, or of one item of a list, and the code that reaches its slots. */
export class Cache {
  size = 0;
  readonly name: string;
  /** Temporaries that are assigned within a guard, and so are declared ahead. */
  readonly temporaries: string[] = [];

  constructor(private readonly unit: Unit) {
    this.name = unit.localName("$");
  }

  allocate(): number {
    return this.size++;
  }

  slot(index: number): Code {
    return code.member(code.identifier(this.name), index);
  }

  /** `helper($, index, …args)`. */
  call(helper: "memo" | "list" | "same", index: number, args: readonly Code[]): Code {
    const callee = code.identifier(this.unit.module.helperName(helper));
    return code.call(callee, [code.identifier(this.name), code.literal(index), ...args]);
  }

  /** The place of a guard's result, which is empty if an input has changed. */
  check(index: number, inputs: readonly Code[], dependencies: readonly Dependency[] = []): Code {
    return code.member(this.call("memo", index, [...inputs, ...inputsOf(dependencies)]), "v");
  }

  /** The same place, once the guard has been checked. */
  result(index: number): Code {
    return code.member(this.slot(index), "v");
  }
}
