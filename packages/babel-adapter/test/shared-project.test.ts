import { FileHost, transform } from "@rote/babel-adapter";
import { expect, onTestFinished, test, vi } from "vitest";

test("a large project is looked over once for each build, and when there is time", () => {
  onTestFinished(() => vi.restoreAllMocks());
  // On this clock, each look takes a second and nothing else takes any time.
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now);
  const looks = vi.fn(() => (now += 1000));
  // The file that is being compiled is looked at each time, which is no look over the project.
  vi.spyOn(FileHost.prototype, "refreshTexts").mockImplementation((files) => files ?? looks());
  const build = (source) => {
    for (let index = 0; index < 100; index++) transform(source, { filename: `${index}.js` });
    return looks.mock.calls.length;
  };
  expect(build("")).toBe(1);
  expect(build("")).toBe(2);
  expect(build("// edited")).toBe(3);
  // An editor or a fixer gives one file again and again.
  const fix = (source) => transform(source, { filename: "99.js" });
  fix("// fixed");
  expect(looks).toHaveBeenCalledTimes(3);
  now += 60_000;
  fix("// fixed again");
  expect(looks).toHaveBeenCalledTimes(4);
});
