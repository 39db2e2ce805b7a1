/** Where an element stands, by which the other side finds its twin. */
export interface Address {
  readonly tag: string;
  /** Its index and its ancestors', from the root element down. Portals are within that too. */
  readonly path: readonly number[];
}

export function addressOf(element: Element): Address {
  const path: number[] = [];
  for (let at = element; at.parentElement !== null; at = at.parentElement) {
    path.unshift([...at.parentElement.children].indexOf(at));
  }
  return { tag: element.localName, path };
}

export function elementAt({ tag, path }: Address): Element | null {
  let element: Element | undefined = document.documentElement;
  for (const index of path) element = element?.children[index];
  return element?.localName === tag ? element : null;
}
