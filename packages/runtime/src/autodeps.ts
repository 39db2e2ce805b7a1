import type { DependencyList } from "react";

/**
 * Stands for the list that `inferEffectDependencies` writes. Where nothing compiles it, as in a test
 * runner, it is no list at all: the effect runs after every render, and never sees a stale value.
 */
export const AUTODEPS: DependencyList | undefined = undefined;
