import type { Settings } from './settings.js';

type PublicUrl = Pick<Settings, 'PUBLIC_URL'>;

/**
 * The link by which the outside world reaches `path`, which starts with a slash. Without PUBLIC_URL it is at the
 * host that `request` was sent to, or with no request, the path alone.
 */
export function publicLink(
  { PUBLIC_URL }: PublicUrl,
  path: string,
  request?: { protocol: string; host: string },
): string {
  return (PUBLIC_URL ?? (request ? `${request.protocol}://${request.host}` : '')) + path;
}

/** Whether a request with these `Origin` and `Host` headers comes from a page that we serve, such as /docs. */
export function isOwnOrigin({ PUBLIC_URL }: PublicUrl, origin: string, host: string | undefined): boolean {
  if (PUBLIC_URL) return origin === new URL(PUBLIC_URL).origin;
  return host !== undefined && [`http://${host}`, `https://${host}`].includes(origin);
}
