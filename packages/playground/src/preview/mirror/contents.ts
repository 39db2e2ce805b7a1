// What the browser does to an element for a real event, and not for a repeated one.
import { reshape, shapesIn, type Shape } from "./editable.js";

export interface Contents {
  readonly value?: string;
  readonly selected?: readonly boolean[];
  readonly files?: readonly File[];
  readonly children?: readonly Shape[];
  readonly scroll?: ScrollToOptions;
  readonly selection?: readonly [start: number, end: number];
}

export interface Transfer {
  readonly texts: readonly (readonly [type: string, text: string])[];
  readonly files: readonly File[];
}

const isField = (element: Element): element is HTMLInputElement | HTMLTextAreaElement =>
  element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;

function enteredIn(element: Element): Contents {
  if (element instanceof HTMLSelectElement) {
    return { selected: [...element.options].map(({ selected }) => selected) };
  }
  if (element instanceof HTMLInputElement && element.files) return { files: [...element.files] };
  return isField(element) ? { value: element.value } : { children: shapesIn(element) };
}

export function readContents(element: Element, eventType: string): Contents {
  if (eventType === "scroll")
    return { scroll: { left: element.scrollLeft, top: element.scrollTop } };
  // A field's `change` comes as the visitor leaves it, perhaps to type in its twin.
  const hasNews = eventType === "input" || (eventType === "change" && !isField(element));
  const entered = hasNews ? enteredIn(element) : {};
  if (!isField(element) || element.selectionStart === null) return entered;
  return { ...entered, selection: [element.selectionStart, element.selectionEnd!] };
}

export function writeContents(element: Element, contents: Contents): void {
  const { value, selected, files, children, scroll, selection } = contents;
  const input = element as HTMLInputElement;
  // React ignores a value set through the element's own setter, which it watches.
  if (value !== undefined) Reflect.set(Object.getPrototypeOf(element), "value", value, element);
  if (children) reshape(element, children);
  if (files) input.files = toDataTransfer({ texts: [], files }).files;
  if (scroll) element.scrollTo({ ...scroll, behavior: "instant" });
  if (selection) input.setSelectionRange(...selection);
  if (selected) {
    for (const option of (element as HTMLSelectElement).options) {
      option.selected = selected[option.index] === true;
    }
  }
}

export function fromDataTransfer(data: DataTransfer): Transfer {
  const types = data.types.filter((type) => type !== "Files");
  return { texts: types.map((type) => [type, data.getData(type)]), files: [...data.files] };
}

export function toDataTransfer({ texts, files }: Transfer): DataTransfer {
  const data = new DataTransfer();
  for (const [type, text] of texts) data.setData(type, text);
  for (const file of files) data.items.add(file);
  return data;
}
