import { useContext, useMemo, type Context } from "react";

/**
 * The context's value as it was when the items that `select` picks last changed.
 * React still renders the caller after every change, but the result keeps its identity.
 */
export function useContextSelector<Value>(
  context: Context<Value>,
  select: (value: Value) => readonly unknown[],
): Value {
  const value = useContext(context);
  return useMemo(() => value, select(value));
}
