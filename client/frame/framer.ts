// Anybody can send a link to /embed, but only a page that the site lists can frame it. So what the widget says in the
// site's name, its wording and the address that it shares, is taken only from a framing page.

/** Nearest first, and empty for a page that stands alone. Some browsers know only of the nearest. */
function framingOrigins(): string[] {
  if (parent === window) return [];
  return Array.from(
    location.ancestorOrigins ?? (document.referrer ? [new URL(document.referrer).origin] : []),
  );
}

/** `wanted` if it is on a framing page's origin, and otherwise as much of that page's address as the browser tells. */
export function shareUrlOfFramer(wanted: string | null): string | undefined {
  const origins = framingOrigins().filter((origin) => URL.canParse(origin));
  const isTheirs = (url: string | null): boolean =>
    url !== null && URL.canParse(url) && origins.includes(new URL(url).origin);
  return [wanted, document.referrer].find(isTheirs) ?? origins[0];
}
