/** A path whose values cannot reach into another route. */
export function path(parts: TemplateStringsArray, ...values: (string | number)[]): string {
  for (const value of values) {
    // Escaping leaves dots alone, and a URL reads them as steps along the path.
    if (/^\.{0,2}$/.test(String(value ?? ''))) throw new TypeError(`${JSON.stringify(value)} is not an id.`);
  }
  return String.raw(parts, ...values.map(encodeURIComponent));
}
