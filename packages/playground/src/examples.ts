export interface Example {
  readonly title: string;
  readonly source: string;
}

export const examples: readonly Example[] = [
  {
    title: "A list, cached per item",
    source: `import { useState } from "react";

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
`,
  },
  {
    title: "Derived data",
    source: `import { useState } from "react";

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
`,
  },
  {
    title: "Context and a custom hook",
    source: `import { createContext, useContext, useState } from "react";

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
`,
  },
  {
    title: "Loops, early returns and try",
    source: `import { useState } from "react";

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
`,
  },
  {
    title: "Broken Rules of React",
    source: `import { useRef, useState } from "react";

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
`,
  },
];
