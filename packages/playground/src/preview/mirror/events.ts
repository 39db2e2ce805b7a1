// An event as data that can cross to the other side, and back.
import { fromDataTransfer, toDataTransfer, type Transfer } from "./contents.js";
import { addressOf, elementAt, type Address } from "./twins.js";

type Field =
  | { readonly plain: unknown }
  | { readonly element: Address }
  | { readonly transfer: Transfer }
  | { readonly touches: readonly Fields[] };

type Fields = Readonly<Record<string, Field>>;

export interface PackedEvent {
  readonly type: string;
  readonly className: string;
  readonly fields: Fields;
}

function packField(value: unknown): Field | null {
  if (value instanceof Element) return { element: addressOf(value) };
  if (value instanceof DataTransfer) return { transfer: fromDataTransfer(value) };
  if ("TouchList" in window && value instanceof TouchList) {
    return { touches: Array.from(value, packFields) };
  }
  return value === Object(value) ? null : { plain: value };
}

function packFields(object: object): Fields {
  const fields: Record<string, Field> = {};
  for (const name in object) {
    const field = packField(Reflect.get(object, name));
    if (field !== null) fields[name] = field;
  }
  return fields;
}

function unpackField(field: Field): unknown {
  if ("plain" in field) return field.plain;
  if ("element" in field) return elementAt(field.element);
  if ("transfer" in field) return toDataTransfer(field.transfer);
  return field.touches.map(
    (touch) => new Touch({ identifier: 0, ...unpackFields(touch), target: targetOf(touch) }),
  );
}

/** A finger can stay down on an element that is gone. */
function targetOf(touch: Fields): Element {
  return (unpackField(touch.target!) as Element | null) ?? document.body;
}

function unpackFields(fields: Fields): object {
  return Object.fromEntries(
    Object.entries(fields).map(([name, field]) => [name, unpackField(field)]),
  );
}

export function packEvent(event: Event): PackedEvent {
  return { type: event.type, className: event.constructor.name, fields: packFields(event) };
}

/** An event's constructor takes its properties under their own names. */
export function unpackEvent({ type, className, fields }: PackedEvent): Event {
  // React's `onBeforeInput` comes from a `TextEvent`, which scripts cannot construct.
  const Class: typeof Event =
    className === "TextEvent" ? InputEvent : Reflect.get(window, className);
  return new Class(type, { ...unpackFields(fields), view: window } as EventInit);
}
