import { describe } from "vitest";
import { app, appWithin, holding, staysCached, staysFresh } from "./claims.js";

describe("Zustand", () => {
  const store = `import { create } from "zustand";
    const useCart = create()((set, get) => ({ n: 0, add: () => set({ n: get().n + 1 }), total: () => get().n * 7 }));`;
  const add = "<button onClick={() => useCart.getState().add()} />";
  staysFresh(
    "a getter in the state",
    store + app("const { total } = useCart();", `${add}<b>{total()}</b>`),
    "<b>14",
  );
  staysFresh(
    "a child that selects a getter",
    `${store} function Total() { const total = useCart((state) => state.total); return <b>{total()}</b>; }
    ${app("", `${add}<Total />`)}`,
    "<b>14",
  );
  staysFresh(
    "a child that calls getState",
    `${store} function Count() { return <b>{useCart.getState().n}</b>; } ${app("", `${add}<Count />`)}`,
    "<b>2",
  );
  staysFresh(
    "a store that is not named like a hook",
    `import { create } from "zustand"; const cart = create(() => ({ n: 0 }));
    ${app("const n = cart((state) => state.n);", "<button onClick={() => cart.setState({ n: n + 1 })} /><b>{n}</b>")}`,
    "<b>2",
  );
  staysCached(
    "a handler that calls setState",
    store + app("const n = useCart((state) => state.n);", holding("() => useCart.setState({ n })")),
  );
});

describe("Jotai", () => {
  const count = `import { atom, Provider, useAtom, useStore } from "jotai"; const count = atom(0);`;
  staysFresh(
    "store.get",
    count +
      appWithin(
        "Provider",
        "const store = useStore();",
        "<button onClick={() => store.set(count, (n) => n + 1)} /><b>{store.get(count)}</b>",
      ),
    "<b>2",
  );
  staysCached(
    "a handler that sets an atom",
    count +
      app(
        "const [n, setN] = useAtom(count); const store = useStore();",
        holding("() => { setN(n); store.set(count, n); }"),
      ),
  );
});

describe("Redux", () => {
  const store = `import { configureStore } from "@reduxjs/toolkit";
    import { Provider, useDispatch, useSelector, useStore } from "react-redux";
    const store = configureStore({ reducer: (n = 0, { type }) => (type === "add" ? n + 1 : n) });
    const useAppStore = useStore.withTypes();`;
  staysFresh(
    "getState",
    store +
      appWithin(
        "Provider store={store}",
        "const own = useAppStore(); const dispatch = useDispatch();",
        `<button onClick={() => dispatch({ type: "add" })} /><b>{own.getState()}</b>`,
      ),
    "<b>2",
  );
  staysCached(
    "a handler that dispatches",
    store +
      appWithin(
        "Provider store={store}",
        "const own = useAppStore(); const n = useSelector((state) => state);",
        holding(`() => own.dispatch({ type: "add", n })`),
      ),
  );
});

describe("Immer", () => {
  staysCached(
    "produce",
    `import { produce } from "immer"; const base = { list: [1] };
    ${app("", holding("produce(base, (draft) => { draft.list.push(2); })"))}`,
  );
});

describe.each(["mobx-react-lite", "mobx-react"])("MobX, with %s", (source) => {
  const store = `import { observable, runInAction, toJS } from "mobx";
    import { observer } from "${source}";
    const store = observable({ tags: [] });
    const tag = () => runInAction(() => store.tags.push("x"));`;
  staysFresh(
    "a hook that reads for an observer",
    `${store} function useTags() { const [gap] = useState("-"); return toJS(store).tags.join(gap); }
    import { useState } from "react";
    const App = observer(function App() { return <button onClick={tag}>{useTags()}</button>; });`,
    "x-x",
  );
});

describe("Valtio", () => {
  const state = `import { proxy, useSnapshot } from "valtio"; import { useProxy } from "valtio/utils";
    const state = proxy({ tags: [], other: [1] });`;
  staysFresh(
    "useProxy",
    state +
      app(
        "const own = useProxy(state);",
        `<button onClick={() => own.tags.push("x")} /><b>{own.tags.join()}</b>`,
      ),
    "x,x",
  );
  staysCached(
    "a snapshot",
    state + app("const { other } = useSnapshot(state);", holding("other.map((n) => n + 1)")),
  );
});

describe("Legend State", () => {
  staysFresh(
    "useSelector",
    `import { observable } from "@legendapp/state"; import { useSelector } from "@legendapp/state/react";
    const seen$ = observable({});
    ${app("const seen = useSelector(seen$);", "<button onClick={() => seen$[`k${tick}`].set(1)} /><b>{Object.keys(seen).join()}</b>")}`,
    "k0,k1",
  );
});

describe("Preact Signals", () => {
  const imports = `import { computed, signal, useSignal } from "@preact/signals-react";
    import { useSignals } from "@preact/signals-react/runtime";`;
  staysFresh(
    "a module's signal",
    `${imports} const n = signal(0); const list = computed(() => [n.value * 7]); const add = () => n.value++;
    ${app("useSignals();", "<button onClick={add} /><b>{list.value.join()}</b>")}`,
    "<b>14",
  );
  staysFresh(
    "useSignal, without a subscription",
    `${imports} const add = (n) => n.value++; const show = (n) => [n.value * 7];
    ${app("const n = useSignal(0);", "<button onClick={() => add(n)} /><b>{show(n)}</b>")}`,
    "<b>14",
  );
});
