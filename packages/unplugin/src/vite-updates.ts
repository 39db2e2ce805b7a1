import type { DevEnvironment, EnvironmentModuleNode } from "vite";
import type { Compiler, Output, Request } from "./compiler.js";
import { digestOf, type Imports, type Inputs } from "./imports.js";

interface Served {
  request: Request;
  inputs: Inputs;
  /** Of the output; null if the build failed. */
  digest: string | null;
}

function digestOfOutput({ edited, failure }: Output): string | null {
  return failure === null ? digestOf(edited?.code ?? "") : null;
}

/**
 * Keeps a dev server's modules in step with the files that they were concluded from. To list those
 * as watched files would make each an import, and its edits would update modules that stay the same.
 */
export class Updates {
  /** By module id. */
  private readonly served = new Map<string, Served>();

  constructor(
    private readonly environment: DevEnvironment,
    private readonly compiler: Compiler,
    private readonly imports: Imports,
  ) {}

  record(id: string, request: Request, output: Output): void {
    this.served.set(id, { request, inputs: output.inputs, digest: digestOfOutput(output) });
  }

  /** Invalidates the modules that come out differently now that a file has changed, and gives them. */
  async invalidate(file: string, event: string): Promise<EnvironmentModuleNode[]> {
    const { moduleGraph } = this.environment;
    const mayMoveImports = event !== "update" || file.endsWith(".json");
    this.imports.refreshTexts([file]);
    if (mayMoveImports) this.imports.forgetAnswers();
    const outdated: EnvironmentModuleNode[] = [];
    const check = async ([id, served]: [string, Served]): Promise<void> => {
      const module = moduleGraph.getModuleById(id);
      // Vite itself sees to the file that has changed.
      if (module === undefined || served.request.file === file) return;
      if (!mayMoveImports && !(file in served.inputs.texts)) return;
      if (await this.imports.hold(served.inputs, served.request.resolve)) return;
      const output = await this.compiler.compile({ ...served.request, isTrial: true });
      const digest = digestOfOutput(output);
      if (digest === served.digest) return void (served.inputs = output.inputs);
      moduleGraph.invalidateModule(module);
      outdated.push(module);
    };
    await Promise.all(Array.from(this.served, check));
    return outdated;
  }
}
