import * as React from "react";
import useLabel from "./label.cjs";

export function Button({ text }) {
  const label = useLabel(text);
  const [count, setCount] = React.useState(0);
  React.useEffect(() => void (document.title = label), [label]);
  return <button onClick={() => setCount(count + 1)}>{`${label} ${count}`}</button>;
}
