import { repeat } from "./repeat.js";

export const LINES_PER_CARD = 12;

/** Distinct components. Each has a prop name of its own, so no two make objects of one shape. */
export function cards(count: number): string {
  return repeat(
    count,
    (i) => `export function Card${i}({ title, value, tone${i} = "gray", onPick }) {
  const style = { color: tone${i}, order: ${i} };
  const pick = () => onPick(title, ${i});
  return (
    <section style={style}>
      <h3 title={title}>{title}</h3>
      <button onClick={pick}>Pick</button>
      <Sink value={value} card${i}={title} />
    </section>
  );
}
`,
  );
}

export const CARDS_ON_BOARD = 1800;

/**
 * An app that fills a board with the first so many kinds of card. It is not compiled itself, so
 * every card runs on each click: with its old inputs after "same", with a new one after "change".
 */
export function board(kinds: number): string {
  return `import { useState } from "react";
const Sink = () => null;
const onPick = () => {};
${cards(kinds)}
const KINDS = [${repeat(kinds, (i) => `Card${i}`, ", ")}];
const PLACES = Array.from({ length: ${CARDS_ON_BOARD} }, (_, index) => index);

export default function Board() {
  "use no memo";
  const [kinds, setKinds] = useState("${kinds}");
  const [value, setValue] = useState(0);
  const [, setTick] = useState(0);
  return (
    <main>
      <input id="kinds" value={kinds} onChange={(event) => setKinds(event.target.value)} />
      <button id="same" onClick={() => setTick((tick) => tick + 1)} />
      <button id="change" onClick={() => setValue(value + 1)}>{value}</button>
      {PLACES.map((place) => {
        const Card = KINDS[place % kinds];
        return <Card key={place} title={"Card " + place} value={value} onPick={onPick} />;
      })}
    </main>
  );
}
`;
}
