import { act, type ReactNode } from "react";
import type { Root } from "react-dom/client";
import { loadDom } from "./dom.js";
import type { Probes } from "./probes.js";
import { showError } from "./show.js";

function ignore(): void {}

/** A React root that writes down what is on the screen after each step. */
export class Stage {
  private readonly dom = loadDom();
  private readonly container = document.body.appendChild(document.createElement("div"));
  private root: Root | null = null;
  private readonly consoleError = console.error;

  constructor(private readonly probes: Probes) {
    // Programs that break rules on purpose draw React's warnings.
    console.error = ignore;
    this.dom.window.addEventListener("error", this.onHandlerError);
  }

  private readonly onHandlerError = (event: ErrorEvent): void => {
    event.preventDefault();
    this.probes.lines.push(`handler threw ${showError(event.error)}`);
  };

  render(element: ReactNode): void {
    this.root ??= this.dom.client.createRoot(this.container, { onRecoverableError: ignore });
    this.root.render(element);
  }

  hydrate(element: ReactNode): void {
    const { lines } = this.probes;
    this.container.innerHTML = this.dom.server.renderToString(element);
    lines.push(`server: ${this.container.innerHTML}`);
    const onRecoverableError = (): void => void lines.push("hydration failed");
    this.root = this.dom.client.hydrateRoot(this.container, element, { onRecoverableError });
  }

  /**
   * Has each `Owner` say what it holds. Their effects alone would not do: React never unmounts a row
   * that it has lost to a duplicate key, but it does not render that row again either.
   */
  private async askOwners(): Promise<void> {
    const { owners, owned } = this.probes;
    owned.length = 0;
    if (owners.size > 0) await act(async () => owners.forEach((ask) => ask()));
  }

  async step(label: string, action: () => void): Promise<void> {
    const { lines, runs } = this.probes;
    runs.length = 0;
    try {
      await act(async () => action());
      await this.askOwners();
      lines.push(`${label}: ${this.container.innerHTML}${this.probes.describe()}`);
    } catch (error) {
      lines.push(`${label} threw ${showError(error)}`);
    }
  }

  async clickButtons(limit: number): Promise<void> {
    const buttons = [...this.container.querySelectorAll("button")].slice(0, limit);
    for (const [index, button] of buttons.entries()) {
      await this.step(`click ${index}`, () => button.click());
    }
  }

  async close(): Promise<void> {
    await this.step("unmount", () => this.root?.unmount());
    this.container.remove();
    this.dom.window.removeEventListener("error", this.onHandlerError);
    console.error = this.consoleError;
  }
}
