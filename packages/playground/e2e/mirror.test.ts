import { expect, test } from "vitest";
import {
  editor,
  open,
  page,
  PHONE,
  preview,
  problems,
  side,
  SIDES,
  source,
  stage,
  tab,
  text,
} from "./page.js";

/** Shows the elements, and all that they pass to `note`. */
async function previewNotes(elements, { setUp = "", options } = {}) {
  await preview(
    `const [notes, setNotes] = useState([]);
    const note = (text) => setNotes((old) => [...old, text]);
    ${setUp}
    return <div>${elements}<p id="notes">{notes.join(" ")}</p></div>;`,
    options,
  );
  for (const name of SIDES) await stage(name).locator("#notes").waitFor({ state: "attached" });
}

async function expectNotes(notes) {
  for (const name of SIDES) await text(stage(name).locator("#notes")).toBe(notes);
  const renders = (name) => side(name).locator(".total").innerText();
  await expect.poll(async () => new Set(await Promise.all(SIDES.map(renders))).size).toBe(1);
  for (const name of SIDES) expect(await problems(name)).toEqual([]);
}

const at = (selector, name = "Compiled") => stage(name).locator(selector);

test("counts renders on both sides of one click", async () => {
  await open();
  await tab("Preview");
  await at("button").first().click();
  await text(side("Uncompiled").locator(".total")).toBe("14 renders");
  await text(side("Compiled").locator(".total")).toBe("10 renders");
});

test("gives each side its own radio group", async () => {
  await previewNotes(
    `{["S", "M", "L"].map((size) => <input key={size} id={size} type="radio" name="size" onChange={() => note(size)} />)}`,
  );
  await at("#M").click();
  await expectNotes("M");
  await page.keyboard.press("ArrowDown");
  await expectNotes("M L");
  for (const name of SIDES) expect(await at("#L", name).isChecked()).toBe(true);
});

const FORM = `<form onSubmit={(e) => { e.preventDefault(); note("sent:" + e.target.elements[0].value + notes.length); }}>`;

async function typeAndEnter() {
  await at("input").pressSequentially("ab");
  await page.keyboard.press("Enter");
}

test.each([
  ["Enter in a form with no button", `${FORM}<input /></form>`, typeAndEnter, "sent:ab0"],
  [
    "Enter in a form with a button",
    `${FORM}<input /><button onClick={() => note("click")}>go</button></form>`,
    typeAndEnter,
    "click sent:ab1",
  ],
  [
    "a form that the code sends, once",
    `${FORM}<input onKeyUp={(e) => setTimeout(() => e.target.form.requestSubmit())} /></form>`,
    () => at("input").press("a"),
    "sent:a0",
  ],
  [
    "a click on a label",
    `<label onClick={() => note("click" + notes.length)}><input type="checkbox" onChange={(e) => note(String(e.target.checked))} /><b>tick</b></label>`,
    () => at("b").click(),
    "click0 click1 true",
  ],
  [
    "focus and blur, by the mouse and by Tab",
    `{["a", "b"].map((id) => <input key={id} id={id} onFocus={() => note("+" + id)} onBlur={() => note("-" + id)} />)}<b>away</b>`,
    async () => {
      await at("#a").click();
      await page.keyboard.press("Tab");
      await at("b").click();
    },
    "+a -a +b -b",
  ],
  [
    "blur by leaving the preview",
    `<input onBlur={() => note("blur")} />`,
    async () => {
      await at("input").click();
      await editor().click();
    },
    "blur",
  ],
  [
    "autoFocus after a click",
    `<button onClick={() => note("open")}>edit</button>
    {notes.length > 0 && <input autoFocus onFocus={() => note("focus")} onBlur={() => note("blur")} onChange={(e) => note(e.target.value)} />}`,
    async () => {
      await at("button").click();
      await page.keyboard.press("x");
    },
    "open focus x",
  ],
  [
    "the mouse's entry, press, release and exit",
    `<b onMouseEnter={() => note("in")} onMouseDown={(e) => note("down" + e.shiftKey)} onPointerUp={() => note("up")} onMouseLeave={() => note("out")}>here</b>`,
    async () => {
      await at("b").hover();
      await expectNotes("in");
      await at("b").click({ modifiers: ["Shift"] });
      await at("#notes").hover();
    },
    "in downtrue up out",
  ],
  [
    "contentEditable",
    `<h3 contentEditable onInput={(e) => note(e.currentTarget.textContent)} />`,
    () => at("h3").pressSequentially("hi"),
    "h hi",
  ],
  [
    "a select of several",
    `<select multiple onChange={(e) => note([...e.target.selectedOptions].map((o) => o.value).join("+"))}><option>a</option><option>b</option><option>c</option></select>`,
    async () => {
      await at("option").first().click();
      await at("option")
        .last()
        .click({ modifiers: ["ControlOrMeta"] });
    },
    "a a+c",
  ],
  [
    "a portal",
    `{createPortal(<button onClick={() => note("portal")}>go</button>, document.body)}`,
    () => at("button").click(),
    "portal",
  ],
  [
    "a key on the window",
    `<b ref={() => { onkeyup = (e) => note(e.key + e.keyCode); }}>here</b>`,
    async () => {
      await at("b").click();
      await page.keyboard.press("Escape");
    },
    "Escape27",
  ],
  [
    "Escape in a dialog",
    `<button onClick={(e) => e.target.nextSibling.showModal()}>open</button><dialog onClose={() => note("closed")}>hi</dialog>`,
    async () => {
      await at("button").click();
      await page.keyboard.press("Escape");
    },
    "closed",
  ],
  [
    "scrolling",
    `<h3 style={{ height: 50, overflow: "auto" }} onScroll={(e) => e.target.scrollTop === 100 && note("end")}><div style={{ height: 150 }} /></h3>`,
    async () => {
      await at("h3").hover();
      await page.mouse.wheel(0, 300);
    },
    "end",
  ],
  [
    "drag and drop",
    `<b draggable onDragStart={(e) => e.dataTransfer.setData("text", "cargo")}>from</b>
    <h3 onDragOver={(e) => e.preventDefault()} onDrop={(e) => note(e.dataTransfer.getData("text"))}>to</h3>`,
    () => at("b").dragTo(at("h3")),
    "cargo",
  ],
])("mirrors %s", async (_name, elements, act, notes) => {
  await previewNotes(elements);
  await act();
  await expectNotes(notes);
});

test("takes typing on one side and then on the other", async () => {
  await previewNotes(
    `<input value={name} onChange={(e) => setName(e.target.value.toUpperCase())} onBlur={() => note(name)} />`,
    {
      setUp: `const [name, setName] = useState("");`,
    },
  );
  await at("input").pressSequentially("ab");
  await expect.poll(() => at("input", "Uncompiled").inputValue()).toBe("AB");
  await at("input", "Uncompiled").click();
  await page.keyboard.type("c");
  await expect.poll(() => at("input").inputValue()).toBe("ABC");
  await page.keyboard.press("Tab");
  await expectNotes("ABC");
});

test("leaves React its nodes in editable text", async () => {
  await previewNotes(
    `<div id="text" contentEditable suppressContentEditableWarning onInput={() => note("edit")}><i>{notes.length}</i> <b>a</b></div>`,
  );
  await at("b").click();
  for (const key of ["End", "b", "Enter", "c"]) await page.keyboard.press(key);
  await expectNotes("edit edit edit");
  await text(at("#text", "Uncompiled")).toBe("3 ab\nc");
  expect(await at("#text", "Uncompiled").innerHTML()).toBe(await at("#text").innerHTML());
});

test("mirrors a touch", async () => {
  await previewNotes(
    `<button onPointerDown={(e) => e.target.setPointerCapture(e.pointerId)} onTouchStart={(e) => note("touch" + e.touches.length)} onClick={() => note("click")}>go</button>`,
    { options: PHONE },
  );
  await at("button").tap();
  await expectNotes("touch1 click");
});

test("autoFocus reaches both sides, and leaves the keyboard in the editor", async () => {
  await previewNotes(
    `<input autoFocus onFocus={(e) => { e.target.select(); note("focus"); }} /><b>{0}</b>`,
  );
  await expectNotes("focus");
  await editor().press("ControlOrMeta+End");
  await page.keyboard.type(" // a");
  await expect.poll(() => page.getByRole("tabpanel").locator("iframe").count()).toBe(2);
  await page.getByRole("button", { name: "Restart" }).evaluate((restart) => restart.click());
  await expectNotes("focus");
  await page.keyboard.type("b");
  await source().toMatch(/\/\/ ab$/);
});

test("says so when one side is used before it has caught up", async () => {
  await previewNotes(`<button onClick={() => note("click")}>go</button>`);
  await at("button", "Uncompiled").evaluate(() => {
    const { postMessage } = MessagePort.prototype;
    const held = [];
    MessagePort.prototype.postMessage = function (data) {
      const send = () => postMessage.call(this, data);
      return data?.steps ? held.push(send) : send();
    };
    window.release = () => held.forEach((send) => send());
  });
  for (const name of SIDES) await at("button", name).click();
  await at("button", "Uncompiled").evaluate(() => window.release());
  await text(side("Compiled")).toContain("may be out of step");
});

test("says so when an event cannot be mirrored", async () => {
  await preview(`return <button>go</button>;`);
  await at("button", "Uncompiled").evaluate((button) => button.remove());
  await at("button").click();
  await text(side("Uncompiled")).toContain("click event on <button> could not be repeated");
  expect(await problems("Compiled")).toEqual([]);
});
