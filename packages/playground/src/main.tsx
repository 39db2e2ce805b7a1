import { createRoot } from "react-dom/client";
import { readAddress } from "./address.js";
import "./ui/page.css";
import "./editor/editor.css";
import { App } from "./ui/App.js";

const root = createRoot(document.getElementById("app")!);
let visits = 0;

function visit(): void {
  root.render(<App key={visits++} arrival={readAddress()} />);
}

// A link pasted into this tab starts afresh, so its code does not inherit leave to run.
addEventListener("hashchange", visit);
visit();
