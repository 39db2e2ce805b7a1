export interface Finding {
  /** Only "wrong" and "add" fail the run. */
  readonly kind: "ok" | "tip" | "add" | "wrong";
  readonly message: string;
  /** What to do about it. */
  readonly steps?: readonly string[];
}
