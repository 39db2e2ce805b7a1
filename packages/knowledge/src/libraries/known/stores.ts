// Stores whose state is replaced, and never changed in place.
import type { Description, Descriptions } from "../format.js";
import {
  action,
  alias,
  ANY,
  callable,
  computes,
  hook,
  members,
  named,
  object,
  OUTSIDE,
  peeks,
  record,
  tuple,
  type Details,
  type Library,
} from "./build.js";

const ZUSTAND_STORE: Descriptions = {
  getState: peeks("Zustand's `getState` gives the latest state"),
  "setState subscribe": action(),
};

/** A selected function can read more of the store than the selector subscribes to. */
const ZUSTAND_RESULT: Details = { shared: ["result"] };

/** `create(initializer)`, and `create<State>()(initializer)`. */
function creator(store: Description): Description {
  return callable(store, { overloads: [{ when: "noArgument", returnType: callable(store) }] });
}

function zustand(create: string, useStore: string, others?: Descriptions): Description {
  const properties = members(ZUSTAND_STORE);
  return object({
    [create]: creator(hook(OUTSIDE, { ...ZUSTAND_RESULT, properties })),
    [useStore]: hook(OUTSIDE, ZUSTAND_RESULT),
    ...others,
  });
}

function jotai(): Description {
  const store = record({ get: peeks("a Jotai store gives the latest value"), "set sub": action() });
  return object({
    useAtom: hook(tuple(OUTSIDE, action())),
    useAtomValue: hook(),
    useSetAtom: hook(action()),
    useStore: hook(store, { shared: ["result"] }),
    "createStore getDefaultStore": callable(store),
  });
}

const REDUX_STORE = record({
  getState: peeks("a Redux store gives the latest state"),
  "dispatch subscribe replaceReducer": action(),
});

function reactRedux(): Description {
  const hooks = {
    useSelector: hook(),
    useDispatch: hook(action()),
    useStore: hook(REDUX_STORE, { shared: ["result"] }),
  };
  // `useDispatch.withTypes<AppDispatch>()` is `useDispatch`.
  const definitions = Object.fromEntries(
    Object.entries(hooks).map(([name, description]) => [
      name,
      { ...description, properties: members({ withTypes: callable(named(name)) }) },
    ]),
  );
  const exports = Object.fromEntries(Object.keys(hooks).map((name) => [name, named(name)]));
  return object({ ...exports, shallowEqual: computes() }, { definitions });
}

function immer(): Description {
  return object({
    // The recipe mutates a draft, and so leaves the base as it is.
    "produce produceWithPatches": callable(ANY, { positionalParams: ["reach"], runs: ["arg1"] }),
    "isDraft isDraftable": computes({ cheap: true }),
  });
}

export const STORES: Library = {
  zustand: () => zustand("create", "useStore", { createStore: creator(record(ZUSTAND_STORE)) }),
  "zustand/react": () => zustand("create", "useStore"),
  "zustand/traditional": () => zustand("createWithEqualityFn", "useStoreWithEqualityFn"),
  "zustand/vanilla": () => object({ createStore: alias("zustand", "createStore") }),
  "zustand/shallow": () => object({ shallow: computes() }),
  jotai,
  "react-redux": reactRedux,
  "@reduxjs/toolkit": () =>
    object({
      "configureStore createStore legacy_createStore": callable(REDUX_STORE),
      nanoid: computes({ impure: true }),
    }),
  immer,
};
