// React 19 leaves listeners, objects and `false` out of the markup that it renders on a server, and does not supply them
// when it hydrates a custom element. It gives no sign of having hydrated one, but it does leave the props on it.

const PROPS_KEY = '__reactProps$';
const LOOK_MS = 100;
/** Most pages have no React. After this long, only the element's events make it look. */
const LOOKING_MS = 60_000;

/** Applies what React has left out, as soon as it has hydrated the element. `events` are named in full. */
export function completeHydration(
  element: Element,
  events: readonly string[],
  connection: AbortSignal,
): void {
  const done = new AbortController();
  const signal = AbortSignal.any([connection, done.signal]);
  /** The latest event of each type that came before the page's listeners. */
  const missed = new Map<string, Event>();

  const look = (): void => {
    const key = Object.keys(element).find((name) => name.startsWith(PROPS_KEY));
    if (!key) return;
    done.abort();
    const props = Reflect.get(element, key) as Record<string, unknown>;
    for (const [name, value] of Object.entries(props)) {
      const isOurs = Object.hasOwn(Object.getPrototypeOf(element) as object, name);
      if (isOurs && (value === false || (value && typeof value === 'object')))
        Reflect.set(element, name, value);
    }
    for (const type of events) {
      const listener = props[`on${type}`] as EventListener | undefined;
      if (!listener) continue;
      // React removes it when the prop changes, and adding it twice does nothing.
      element.addEventListener(type, listener);
      const event = missed.get(type);
      if (event) queueMicrotask(() => listener(event));
    }
  };

  // Captured, so that a listener that is added now still gets the event.
  const hear = (event: Event): void => {
    look();
    missed.set(event.type, event);
  };
  for (const type of events) element.addEventListener(type, hear, { signal, capture: true });
  const timer = setInterval(look, LOOK_MS);
  const stop = (): void => clearInterval(timer);
  signal.addEventListener('abort', stop);
  setTimeout(stop, LOOKING_MS);
  look();
}
