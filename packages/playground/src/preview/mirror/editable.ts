// The children of an editable element. Setting `innerHTML` would replace the nodes that React
// holds, and its later changes would reach only one side.

/** A text, or an element's markup without its children. */
export type Shape = string | { readonly markup: string; readonly children: readonly Shape[] };

const markupOf = (element: Element): string => (element.cloneNode() as Element).outerHTML;

const childrenOf = (parent: Node): (Text | Element)[] =>
  [...parent.childNodes].filter((node) => node instanceof Text || node instanceof Element);

export function shapesIn(parent: Node): Shape[] {
  return childrenOf(parent).map((node) =>
    node instanceof Text ? node.data : { markup: markupOf(node), children: shapesIn(node) },
  );
}

function fits(node: Text | Element, shape: Shape): boolean {
  if (typeof shape === "string") return node instanceof Text;
  return node instanceof Element && markupOf(node) === shape.markup;
}

function create(shape: Shape, parent: Element): Text | Element {
  if (typeof shape === "string") return new Text();
  const range = new Range();
  range.selectNodeContents(parent);
  return range.createContextualFragment(shape.markup).firstElementChild!;
}

/** Gives `parent` children of these shapes, and keeps each node that fits one. */
export function reshape(parent: Element, shapes: readonly Shape[]): void {
  const unused = childrenOf(parent);
  const nodes = shapes.map((shape) => {
    const index = unused.findIndex((node) => fits(node, shape));
    const node = index === -1 ? create(shape, parent) : unused.splice(index, 1)[0]!;
    if (typeof shape === "string") node.nodeValue = shape;
    else reshape(node as Element, shape.children);
    return node;
  });
  parent.replaceChildren(...nodes);
}
