// Elements are made through the DOM, never from markup, so text can only ever be text.

export type Child = Node | string | false | null | undefined;
type Attributes = Readonly<Record<string, string | boolean | undefined>>;

/** Sets an attribute, or removes it for `false` and `undefined`. */
export function setAttribute(element: Element, name: string, value: string | boolean | undefined): void {
  const text = value === true ? '' : value;
  if (text === false || text === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
}

/** Leaves equal text alone, so that screen readers do not say it again. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function setChildren(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

/** Like `setChildren`, but a child that has not changed stays, with the focus or a press that is under way. */
export function updateChildren(element: Element, children: readonly Element[]): void {
  const old = Array.from(element.children);
  const wanted = children.map((child) => old.find((each) => each.isEqualNode(child)) ?? child);
  for (const child of old) if (!wanted.includes(child)) child.remove();
  for (const [index, child] of wanted.entries()) {
    if (element.children[index] !== child) element.insertBefore(child, element.children.item(index));
  }
}

function build<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) setAttribute(element, name, value);
  setChildren(element, ...children);
  return element;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return build(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes, ...children: Child[]): SVGElement {
  return build(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}
