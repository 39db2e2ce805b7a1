import { More } from "./more.jsx";
import { Note } from "./note.jsx";
import { App } from "./shop.js";

function Banner({ text }) {
  return <p style={{ content: text }}>{text}</p>;
}

export default function Page() {
  // A server component's own code, for the test to see that it has no guard.
  return (
    <div data-banner={String(Banner)}>
      <Banner text="Open today" />
      <App />
      <More />
      <Note color="rgb(0, 128, 0)" />
    </div>
  );
}
