import { Trans, useLingui } from "@lingui/react/macro";
import { useState } from "react";

export function App({ label, items }) {
  const { t: say } = useLingui();
  const [last, setLast] = useState("");
  const two = 2;
  return (
    <main title={say`Hello ${label ?? "guest"}`}>
      {say`First: ${items[0]}, of ${two * 2}`}
      {say({ message: `Last: ${last}`, context: "list" })}
      <h1>{label}</h1>
      <Trans>
        See <b>{items[1]}</b>
      </Trans>
      {items.map((item) => (
        <button key={item} onClick={() => setLast(say`Picked ${item} after ${last}`)}>
          {say`Pick ${item}`}
        </button>
      ))}
    </main>
  );
}
