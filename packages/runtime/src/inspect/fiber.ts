// All that `verify` knows of React's own records. Only a development build names the one that renders.
import { isObject, type Fields } from "./values.js";

interface Hook {
  readonly memoizedState: unknown;
  readonly next: Hook | null;
}

interface ContextRead {
  readonly context: { readonly _currentValue: unknown; readonly _currentValue2: unknown };
  readonly next: ContextRead | null;
}

/** An instance of a function component has two, which take turns. */
export interface Fiber {
  readonly alternate: Fiber | null;
  readonly return: Fiber | null;
  readonly elementType: Fields | null;
  readonly stateNode: unknown;
  readonly pendingProps: Fields;
  memoizedProps: Fields | null;
  readonly memoizedState: Hook | null;
  readonly dependencies: { readonly firstContext: ContextRead | null } | null;
}

interface ReactModule {
  readonly __CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE?: {
    readonly A: { getOwner?(): Fiber | null } | null;
  };
  /** Before React 19. */
  readonly __SECRET_INTERNALS_DO_NOT_USE_OR_YOU_WILL_BE_FIRED?: {
    readonly ReactCurrentOwner: { readonly current: Fiber | null };
  };
}

/** Null on a server, in a class, and outside any render. */
export function renderingFiber(react: ReactModule): Fiber | null {
  try {
    const fiber =
      "__SECRET_INTERNALS_DO_NOT_USE_OR_YOU_WILL_BE_FIRED" in react
        ? react.__SECRET_INTERNALS_DO_NOT_USE_OR_YOU_WILL_BE_FIRED?.ReactCurrentOwner.current
        : react.__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE?.A?.getOwner?.();
    return fiber?.stateNode === null && isObject(fiber.pendingProps) ? fiber : null;
  } catch {
    // A test may have put anything in React's place.
    return null;
  }
}

/** The `memo` around the component. One around a plain function, with no comparison, shares its fiber. */
export function memoOf(fiber: Fiber): Fields | undefined {
  const isMemo = (type?: Fields | null): type is Fields =>
    type?.$$typeof === Symbol.for("react.memo");
  const [own, outer] = [fiber.elementType, fiber.return?.elementType];
  return isMemo(own) ? own : isMemo(outer) && outer.type === own ? outer : undefined;
}

/** What this render has from its state, stores and contexts. React renders it anyway if one has changed. */
export function stateOf(fiber: Fiber): unknown[] {
  const state: unknown[] = [];
  for (let hook = fiber.memoizedState; hook; hook = hook.next) {
    const held = hook.memoizedState;
    const isEffect = isObject(held) && "create" in held && "deps" in held;
    if (!isEffect) state.push(held);
  }
  for (let read = fiber.dependencies?.firstContext; read; read = read.next)
    state.push(read.context._currentValue, read.context._currentValue2);
  return state;
}

/** Makes `memo` find other props when it next compares them. The component never gets these. */
export function forgetProps(fiber: Fiber): void {
  for (const each of [fiber, fiber.alternate])
    if (each?.memoizedProps) each.memoizedProps = { ...each.memoizedProps, "rote:verify": true };
}
