export enum ExitCode {
  Clean = 0,
  Findings = 1,
  Usage = 2,
}

/** A fault in the arguments, the config file or the baseline. It ends the run. */
export class UsageError extends Error {}
