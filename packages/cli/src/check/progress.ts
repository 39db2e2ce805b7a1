import { SingleBar } from "cli-progress";

const QUIET_MILLISECONDS = 500;

/** A bar on standard error. It shows only once a run proves long. */
export class Progress {
  private readonly showsAt = performance.now() + QUIET_MILLISECONDS;
  private bar: SingleBar | null = null;
  private done = 0;

  constructor(private readonly total: number) {}

  advance(files: number): void {
    this.done += files;
    if (this.bar !== null) {
      this.bar.update(this.done);
    } else if (performance.now() >= this.showsAt) {
      this.bar = new SingleBar({
        format: "Checking {bar} {value}/{total} files",
        barCompleteChar: "█",
        barIncompleteChar: "░",
        clearOnComplete: true,
        // Otherwise the bar turns wrapping off, and Ctrl-C would leave the terminal that way.
        linewrap: true,
      });
      this.bar.start(this.total, this.done);
    }
  }

  stop(): void {
    this.bar?.stop();
  }
}
