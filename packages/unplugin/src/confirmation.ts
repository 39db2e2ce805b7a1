import type { Link, TransformResult } from "@rote/babel-adapter";
import type { Request } from "./compiler.js";
import type { Inputs } from "./imports.js";

/** Has the bundler confirm the imports that each attempt at one module has followed. */
export class Confirmation {
  /** Its share of the build's imports. */
  private readonly share: Link[] = [];

  constructor(
    private readonly request: Request,
    private readonly config: string | null,
  ) {}

  /** To be called as soon as the attempt ends. One that threw has no result. */
  async check(result: TransformResult | null): Promise<{ inputs: Inputs; isConfirmed: boolean }> {
    const { file, imports, resolve, sharesInputs, mayBeStale } = this.request;
    const ownInputs = (): Inputs => imports.inputsOf(file, result?.links ?? null, this.config);
    if (sharesInputs) {
      const isConfirmed =
        (await imports.confirmAll(resolve, this.share)) ||
        (await imports.hold(ownInputs(), resolve));
      return { inputs: imports.inputsOf(file, this.share, this.config), isConfirmed };
    }
    const inputs = ownInputs();
    if (mayBeStale) imports.refreshTexts([file, ...Object.keys(inputs.texts)]);
    return { inputs, isConfirmed: await imports.hold(inputs, resolve) };
  }
}
