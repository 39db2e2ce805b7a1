import type { FileText } from "./files.js";

export interface Example {
  readonly title: string;
  readonly files: readonly FileText[];
}

const app = (source: string): FileText => ({ name: "App.tsx", source });

export const examples: readonly Example[] = [
  {
    title: "A list, cached per item",
    files: [
      app(`import { useState } from "react";

const FRUIT = ["Apple", "Cherry", "Fig", "Lemon", "Mango", "Pear"];

export default function Basket() {
  const [picked, setPicked] = useState("Fig");
  return (
    <ul>
      {FRUIT.map((name) => (
        <Fruit
          key={name}
          name={name}
          isPicked={name === picked}
          onPick={() => setPicked(name)}
        />
      ))}
    </ul>
  );
}

function Fruit({ name, isPicked, onPick }) {
  const fontWeight = isPicked ? 700 : 400;
  return (
    <li style={{ fontWeight }}>
      <button onClick={onPick}>Pick</button> {name}
    </li>
  );
}
`),
    ],
  },
  {
    title: "Derived data",
    files: [
      app(`import { useState } from "react";

interface City {
  name: string;
  people: number;
}

const CITIES: City[] = [
  { name: "Lagos", people: 16 },
  { name: "Lima", people: 11 },
  { name: "Osaka", people: 19 },
  { name: "Oslo", people: 1 },
];

export default function Atlas() {
  const [query, setQuery] = useState("");
  const [likes, setLikes] = useState(0);
  const found = CITIES.filter((city) => city.name.includes(query));
  const largest = found.toSorted((a, b) => b.people - a.people);
  return (
    <div>
      <input value={query} onChange={(e) => setQuery(e.target.value)} />
      <button onClick={() => setLikes(likes + 1)}>Likes: {likes}</button>
      <Ranking cities={largest} />
    </div>
  );
}

function Ranking({ cities }: { cities: City[] }) {
  return <p>{cities.map((city) => city.name).join(", ")}</p>;
}
`),
    ],
  },
  {
    title: "Context and a custom hook",
    files: [
      app(`import { createContext, useContext, useState } from "react";

const Theme = createContext(null);

function useTheme() {
  const [color, setColor] = useState("teal");
  const toggle = () => setColor(color === "teal" ? "tomato" : "teal");
  return { color, toggle };
}

export default function App() {
  const theme = useTheme();
  const [count, setCount] = useState(0);
  return (
    <Theme value={theme}>
      <button onClick={() => setCount(count + 1)}>Count: {count}</button>
      <Swatch />
    </Theme>
  );
}

function Swatch() {
  const { color, toggle } = useContext(Theme);
  return (
    <button style={{ color }} onClick={toggle}>
      {color}
    </button>
  );
}
`),
    ],
  },
  {
    title: "Loops, early returns and try",
    files: [
      app(`import { useState } from "react";

export default function Editor() {
  const [text, setText] = useState("[3, -1, 4]");
  return (
    <div>
      <input value={text} onChange={(e) => setText(e.target.value)} />
      <Positives text={text} />
    </div>
  );
}

function Positives({ text }) {
  if (text === "") return <p>Type a JSON array.</p>;
  const kept = [];
  try {
    for (const n of JSON.parse(text)) {
      if (n > 0) kept.push(n);
    }
  } catch {
    return <p>That is not a JSON array.</p>;
  }
  return <p>{kept.join(" + ")}</p>;
}
`),
    ],
  },
  {
    title: "A stable handler, across files",
    files: [
      app(`import { useState } from "react";
import { Row } from "./Row";

const CHORES = ["Bake", "Dust", "Iron", "Mop", "Shop"];

export default function Chores() {
  const [done, setDone] = useState([]);
  // This closes over state. Row.tsx only hands it to an onChange,
  // so it can stay the same function, and the other rows need not render.
  function toggle(name) {
    setDone(done.includes(name) ? done.filter((other) => other !== name) : [...done, name]);
  }
  return (
    <ul>
      {CHORES.map((name) => (
        <Row key={name} name={name} isDone={done.includes(name)} onToggle={toggle} />
      ))}
    </ul>
  );
}
`),
      {
        name: "Row.tsx",
        source: `export function Row({ name, isDone, onToggle }) {
  return (
    <li>
      <label>
        <input type="checkbox" checked={isDone} onChange={() => onToggle(name)} />
        {name}
      </label>
    </li>
  );
}
`,
      },
    ],
  },
  {
    title: "An impure helper, across files",
    files: [
      app(`import { useState } from "react";
import { shout, ticket } from "./helpers";

export default function Queue() {
  const [name, setName] = useState("Ada");
  const [calls, setCalls] = useState(0);
  // The calls look alike. Rote reads helpers.ts, and caches only the first.
  const greeting = shout(name);
  const next = ticket(name);
  return (
    <div>
      <input value={name} onChange={(e) => setName(e.target.value)} />
      <button onClick={() => setCalls(calls + 1)}>Calls: {calls}</button>
      <Sign words={greeting} />
      <Sign words={next} />
    </div>
  );
}

function Sign({ words }) {
  return <p>{words.join(" ")}</p>;
}
`),
      {
        name: "helpers.ts",
        source: `export function shout(name: string) {
  return ["Hello", name.toUpperCase()];
}

let issued = 0;

// Impure: the same name gives another result each time.
export function ticket(name: string) {
  issued++;
  return [name, "has ticket", issued];
}
`,
      },
    ],
  },
  {
    title: "Broken Rules of React",
    files: [
      app(`import { useRef, useState } from "react";

let visits = 0;

export default function Guestbook() {
  const [name, setName] = useState("Ada");
  const previous = useRef("nobody");
  visits++;
  function rename(event) {
    previous.current = name;
    setName(event.target.value);
  }
  return (
    <div>
      <input value={name} onChange={rename} />
      <p>Before: {previous.current}</p>
      <Footer />
    </div>
  );
}

function Footer() {
  return <small>The rest is cached as usual.</small>;
}
`),
    ],
  },
];

/** The example that these files are, if any. */
export function exampleOf(files: readonly FileText[]): Example | undefined {
  return examples.find(
    (example) =>
      example.files.length === files.length &&
      example.files.every(
        ({ name, source }, index) => name === files[index]!.name && source === files[index]!.source,
      ),
  );
}
