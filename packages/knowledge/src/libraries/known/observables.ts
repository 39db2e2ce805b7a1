// State that changes in place, and tracks who reads it.
import type { Description } from "../format.js";
import {
  action,
  alias,
  ANY,
  callable,
  changesInPlace,
  derives,
  hook,
  members,
  object,
  OUTSIDE,
  peeks,
  type Library,
} from "./build.js";

const MOBX = "MobX changes an observable in place, and tracks the reads of each render";
const SIGNAL = "a signal changes its value in place, and tracks the reads of each render";

function mobx(): Description {
  const make = callable(changesInPlace(MOBX));
  return object({
    observable: { ...make, properties: members({ "array box map object set": make }) },
    "toJS keys values entries get has": derives(ANY, { reads: MOBX }),
    "runInAction transaction": action({ runs: ["arg0"] }),
  });
}

function mobxReact(): Description {
  return object({
    "useLocalObservable useLocalStore useObserver": hook(ANY, { knownIncompatible: MOBX }),
  });
}

function valtio(): Description {
  return object({
    useSnapshot: hook(),
    snapshot: peeks("Valtio's `snapshot` gives the latest state"),
    subscribe: action(),
  });
}

function signalHooks(): Description {
  const signal = object({ peek: peeks(SIGNAL), subscribe: action() });
  return object({ "useSignal useComputed": hook(signal, { changing: ["result.value"] }) });
}

function signals(): Description {
  const signal = object({
    value: changesInPlace(SIGNAL),
    peek: peeks(SIGNAL),
    subscribe: action(),
  });
  return object(
    {
      "signal computed": callable(signal, { changing: ["result.value"] }),
      "batch untracked": action({ runs: ["arg0"] }),
    },
    { extends: signalHooks() },
  );
}

export const OBSERVABLES: Library = {
  mobx,
  "mobx-react-lite": mobxReact,
  "mobx-react": () => alias("mobx-react-lite"),
  valtio,
  "valtio/utils": () =>
    object({ useProxy: hook(OUTSIDE, { changing: ["result"], shared: ["result"] }) }),
  "@legendapp/state/react": () =>
    object({
      useSelector: hook(OUTSIDE, { changing: ["result"], shared: ["result"] }),
    }),
  "@preact/signals-react": signals,
  "@preact/signals-react/runtime": () =>
    object({ useSignals: hook(OUTSIDE, { forces: true }) }, { extends: signalHooks() }),
};
