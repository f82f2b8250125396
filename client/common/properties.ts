// The elements' attributes, as properties.

const propertyOf = (attribute: string): string =>
  attribute.replace(/-(.)/, (_, letter: string) => letter.toUpperCase());

/** Rendering on a server, React writes a property's name as it is, so `apiKey` arrives as `apikey`. */
export const spellingsOf = (attribute: string): string[] => [
  ...new Set([attribute, attribute.replace('-', '')]),
];

export const readAttribute = (element: Element, attribute: string): string | null =>
  spellingsOf(attribute)
    .map((name) => element.getAttribute(name))
    .find((value) => value !== null) ?? null;

/** Only `hints` is on by default, and so must say when it is false. */
function writeAttribute(element: Element, attribute: string, value: unknown): void {
  const isAbsent = value == null || (value === false && attribute !== 'hints');
  const text = typeof value === 'string' ? value : value === true ? '' : JSON.stringify(value);
  if (!isAbsent) element.setAttribute(attribute, text);
  for (const name of spellingsOf(attribute))
    if (isAbsent || name !== attribute) element.removeAttribute(name);
}

/** Gives each attribute a property. Every element has `lang` already. */
export function defineProperties<Host extends Element, Name extends string>(
  prototype: Host,
  attributes: readonly Name[],
  read: (element: Host, attribute: Name) => unknown,
): void {
  for (const attribute of attributes) {
    if (attribute === 'lang') continue;
    Object.defineProperty(prototype, propertyOf(attribute), {
      configurable: true,
      get(this: Host): unknown {
        return read(this, attribute);
      },
      set(this: Host, value: unknown) {
        writeAttribute(this, attribute, value);
      },
    });
  }
}

/** A property that was set before the element was defined hides the accessor of the same name. */
export function adoptEarlyProperties(element: Element, attributes: readonly string[]): void {
  for (const name of attributes.map(propertyOf)) {
    const early = Object.getOwnPropertyDescriptor(element, name);
    if (early && Reflect.deleteProperty(element, name)) Reflect.set(element, name, early.value);
  }
}
