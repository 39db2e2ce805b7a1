import { code, type Code } from "@rote/edits";
import { SlotRole, type Instruction, type SlotLabel } from "@rote/hir";
import type { FunctionUnit } from "@rote/pipeline";
import { GuardEmitter, type Check, type Input } from "./emitter.js";
import type { Inspection, Site } from "./inspection.js";

/**
 * The emitter for `verify` and `profile`. Its guards have the usual shapes, but the runtime decides
 * whether the value is evaluated, and sees the slots once it has been:
 *   _guards().close(0, $, $[_guards().open(0, $, a)] ??= value)
 */
export class InspectingEmitter extends GuardEmitter {
  /** By the slot of their state. */
  private readonly sites = new Map<number, Site>();

  constructor(
    unit: FunctionUnit,
    private readonly inspection: Inspection,
  ) {
    super(unit);
  }

  /** A guard takes one more slot, for what its trusted calls have given. */
  private siteOf(check: Check): Site {
    if (!this.sites.has(check.slot)) {
      const trail = this.reserve(SlotRole.Result, check.subject);
      this.sites.set(check.slot, this.inspection.addSite(check, trail));
    }
    return this.sites.get(check.slot)!;
  }

  private callFor({ index }: Site, method: "open" | "close", args: readonly Code[]): Code {
    return this.inspection.call(method, [code.literal(index), code.identifier(this.name), ...args]);
  }

  override open(check: Check): Code {
    const inputs = check.inputs.map((input) => input.code);
    return code.index(code.identifier(this.name), this.callFor(this.siteOf(check), "open", inputs));
  }

  override close(check: Check): Code[] {
    return [this.callFor(this.siteOf(check), "close", [])];
  }

  override returned(exit: Instruction, value: Code): Code {
    return this.inspection.shown(exit, value);
  }

  override reserveResult(check: Check, content: SlotLabel["content"] = null): number {
    const slot = super.reserveResult(check, content);
    this.siteOf(check).results.push(slot);
    return slot;
  }

  override value(
    subject: Instruction,
    inputs: readonly Input[],
    value: Code,
    mayBeNullish: boolean,
    isExact = false,
  ): Code {
    const slot = this.labels.length;
    const guarded = super.value(subject, inputs, value, mayBeNullish, isExact);
    const site = this.sites.get(slot)!;
    site.isExpression = true;
    return this.callFor(site, "close", [guarded]);
  }

  override shared(variable: Code, element: Code): Code {
    const shared = super.shared(variable, element);
    return this.inspection.mode.verify ? this.inspection.call("again", [shared]) : shared;
  }
}
