"use client";

import { useState } from "react";
import { more } from "./action.jsx";

export function More() {
  const [card, setCard] = useState(null);
  return card ?? <button onClick={async () => setCard(await more())}>More</button>;
}
