import { isCached, load } from "./hosts.js";

export const CARD = `export function Card({ title }) {
  return <h1 style={{ color: title }}>{title.toUpperCase()}</h1>;
}
`;

export const CARDS = {
  "main.js": `
    export { Card } from "./src/Card.jsx";
    export { Card as Legacy } from "./src/legacy/Card.jsx";
    export { Card as OptedOut } from "./OptedOut.jsx";
    export { Card as Saved } from "./Gespeichert ü.jsx";
    export { Card as Server } from "./Server.jsx";
    export { useLibrary } from "library";`,
  "src/Card.jsx": CARD,
  "src/legacy/Card.jsx": CARD,
  "OptedOut.jsx": CARD.replace("return", '"use no memo"; return'),
  "Gespeichert ü.jsx": `\uFEFF// Größe\n${CARD}`.replaceAll("\n", "\r\n"),
  "Server.jsx": `import "server-only";\n${CARD}`,
  "node_modules/library/index.js": `import { useId } from "react";
    export function useLibrary({ title }) { return [useId(), title]; }`,
};

/** The names of a bundle's exports that cache their results. */
export function cachedIn(code) {
  const exported = load(code);
  return Object.keys(exported)
    .filter((name) => isCached(exported[name]))
    .sort();
}
