const REFRESH_MS = 60_000;

/** Null where the browser refuses one, as some do with storage. */
function openChannel(): BroadcastChannel | null {
  try {
    return new BroadcastChannel('castellan');
  } catch {
    return null;
  }
}

/**
 * Calls `read` whenever a contest or its results can have changed: every minute, when the page is seen again, and when
 * another element has news, in this page or a frame beside it. The function that it returns gives the others such news.
 */
export function keepFresh(read: () => void, signal: AbortSignal): () => void {
  const readIfSeen = (): void => {
    if (!document.hidden && !signal.aborted) read();
  };
  // Minutes are counted from the page's start, so that its elements read together and agree.
  let timer = setTimeout(
    () => {
      timer = setInterval(readIfSeen, REFRESH_MS);
      readIfSeen();
    },
    REFRESH_MS - (performance.now() % REFRESH_MS),
  );
  const channel = openChannel();
  channel?.addEventListener('message', readIfSeen);
  document.addEventListener('visibilitychange', readIfSeen, { signal });
  signal.addEventListener('abort', () => {
    clearInterval(timer);
    channel?.close();
  });
  return () => {
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A channel has no target.
    if (!signal.aborted) channel?.postMessage(null);
  };
}
