import { relative, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { packagePath } from '../../platform/package-path.js';

const ROOT = packagePath('dist', 'public');

/** The Content Security Policy of our pages, but for who may frame them. */
export const PAGE_POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
  "base-uri 'none'; form-action 'self'; require-trusted-types-for 'script'";

const HOME_PAGE = {
  'content-security-policy': `${PAGE_POLICY}; frame-ancestors 'self'`,
  'referrer-policy': 'same-origin',
};

const FOR_OTHER_SITES = {
  'access-control-allow-origin': '*',
  'cross-origin-resource-policy': 'cross-origin',
};

/** Other sites' pages should not wait on us, yet an upgrade should reach them soon. */
const KEPT_BRIEFLY = { 'cache-control': 'public, max-age=300, stale-while-revalidate=86400' };

/** A lazy file's address names its version. Kept, it goes on serving an embed.js from before an upgrade. */
const KEPT_FOR_GOOD = { 'cache-control': 'public, max-age=31536000, immutable' };

function headersOf(name: string): Record<string, string> {
  const [top] = name.split(sep);
  if (top === 'index.html') return HOME_PAGE;
  if (top === 'lazy') return { ...FOR_OTHER_SITES, ...KEPT_FOR_GOOD };
  return top === 'embed.js' || top === 'messages' ? { ...FOR_OTHER_SITES, ...KEPT_BRIEFLY } : {};
}

/** Serves what the build wrote to dist/public, compressed as it was then. */
export function serveStaticFiles(fastify: FastifyInstance): void {
  void fastify.register(fastifyStatic, {
    root: ROOT,
    wildcard: false,
    preCompressed: true,
    // The frame's page has a route of its own, which says who may frame it.
    globIgnore: ['**/*.{br,gz}', 'frame.html'],
    setHeaders(reply, path) {
      const name = relative(ROOT, path).replace(/\.(br|gz)$/, '');
      reply.removeHeader('vary').headers({ 'cache-control': 'no-cache', ...headersOf(name) });
    },
  });
}
