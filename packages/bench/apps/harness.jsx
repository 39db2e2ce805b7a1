import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import App from "./App.jsx";

// A hidden container needs no layout or paint, which are the same for every compiler.
const container = document.body.appendChild(document.createElement("div"));
container.hidden = true;

function prepare({ on, nth = 0, type }) {
  if (on === "mount") return () => createRoot(container).render(<App />);
  const element = container.querySelectorAll(on)[nth];
  if (element === undefined) throw new Error(`The app has no ${on} number ${nth}.`);
  if (type === undefined) return () => element.click();
  return () => {
    // React ignores a value set through the element's own setter.
    Reflect.set(HTMLInputElement.prototype, "value", type, element);
    element.dispatchEvent(new Event("input", { bubbles: true }));
  };
}

/** Finds the elements now, and acts in a task of its own, which is what counts as script time. */
window.perform = (actions) => {
  const steps = actions.map(prepare);
  return new Promise((resolve) => {
    setTimeout(() => resolve(steps.forEach((step) => flushSync(step))));
  });
};
