// The types here are valid as TypeScript and as Flow.
import { useEffect, useRef, useState } from "react";

type Item = { id: number; name: string };
type RowProps = { item: Item; isPicked: boolean; onPick: () => void };

const ITEMS: Item[] = [
  { id: 1, name: "Tea" },
  { id: 2, name: "Milk" },
  { id: 3, name: "Käse" },
];

function Row(props: RowProps) {
  const { item, isPicked, onPick } = props;
  const element = useRef(null);
  // The props are new whenever the parent renders the row. With no list, Rote would keep every render.
  useEffect(() => {
    const { dataset } = element.current;
    dataset.renders = Number(dataset.renders ?? 0) + 1;
  }, [props]);
  return (
    <li ref={element} onClick={onPick}>
      {isPicked ? `Picked ${item.name}` : item.name}
    </li>
  );
}

export function App({ items = ITEMS }: { items?: Item[] }) {
  const [visits, setVisits] = useState(0);
  const [picked, setPicked] = useState(0);
  return (
    <main>
      <h1>Shop</h1>
      <button onClick={() => setVisits(visits + 1)}>Visits: {visits}</button>
      <ul>
        {items.map((item) => (
          <Row
            key={item.id}
            item={item}
            isPicked={item.id === picked}
            onPick={() => setPicked(item.id)}
          />
        ))}
      </ul>
    </main>
  );
}
