import { formatPrice, setLocale, total } from "money";
import { useState } from "react";
import { totalLabel } from "./labels.js";

function Price({ cents }) {
  return <li>{formatPrice(cents)}</li>;
}

function Head({ columns }) {
  return <h1>{columns.join(" & ")}</h1>;
}

export function Cart({ prices }) {
  const [language, setLanguage] = useState("en-US");
  const columns = ["<b>Prices</b>", language];
  function toGerman() {
    setLocale("de-DE");
    setLanguage("de-DE");
  }
  return (
    <main lang={language}>
      <Head columns={columns} />
      <ul>
        {prices.map((cents) => (
          <Price key={cents} cents={cents} />
        ))}
      </ul>
      <p>{totalLabel(total(prices))}</p>
      <button onClick={toGerman}>Deutsch</button>
    </main>
  );
}
