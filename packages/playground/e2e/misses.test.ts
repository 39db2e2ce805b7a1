import { expect, test } from "vitest";
import { preview, side, stage, text } from "./page.js";

test("the compiled side says which input made a value again, and where that was made", async () => {
  await preview(`const [count, setCount] = useState(0);
const columns = ["<b>", count];
return <button onClick={() => setCount(count + 1)} title={columns.join()}>More</button>;`);
  await stage("Compiled").getByText("More").click();
  await side("Compiled").getByText("Why did this render?").click();
  const list = text(side("Compiled").getByRole("list"));
  await list.toContain("missed 1 of 1");
  await list.toMatch(/`count`, changed in each render at \w+\.\w+:3/);
  await list.toContain("<button onClick=");
  expect(await side("Uncompiled").getByText("Why did this render?").count()).toBe(0);
});
