import { useMemo } from "react";

export function App({ label, items }) {
  const parts = import.meta.glob(["./parts/*.js"], { eager: true, import: "name" });
  const url = new URL(`./parts/${items.length > 1 ? "dark" : "light"}.svg`, import.meta.url);
  const loading = import(`./parts/${label ? "dark" : "light"}.js`);
  const worker = useMemo(
    () => new Worker(new URL("./parts/dark.js", import.meta.url), { type: "module" }),
    [],
  );
  return <Show parts={parts} url={url} loading={loading} worker={worker} />;
}
