import { availableParallelism } from 'node:os';
import ipaddr from 'ipaddr.js';
import { z } from 'zod';

function whole(min: number, max: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(min, error).max(max, error));
}

function url(protocol: RegExp, example: string): z.ZodString {
  // pg takes a user with no host, for a Unix socket, which a standard URL cannot have.
  const isValid = (text: string): boolean =>
    protocol.test(text) && URL.canParse(text.replace('@/', '@host/'));
  return z.string().refine(isValid, `must be a URL such as ${example}, with any password percent-encoded`);
}

const flag = z.stringbool({ error: 'must be true, false, on or off' });

/** A hundred times the most must still fit a counter's 32 bits. */
const allowance = whole(1, 10_000_000);

const PROXY_RANGES = ['loopback', 'linklocal', 'uniquelocal'];
const PROXY_ERROR = 'must be true, false, a number of proxies up to 32 or a list of addresses';

function isProxy(entry: string): boolean {
  // ipaddr would read a bare number as an address, and a range of /0 is the whole internet.
  if (!/[.:]/.test(entry) || entry.endsWith('/0')) return PROXY_RANGES.includes(entry);
  return ipaddr.isValid(entry) || ipaddr.isValidCIDR(entry);
}

const proxyList = z
  .string()
  .transform((text) => text.split(',').map((entry) => entry.trim()))
  .refine((entries) => entries.every(isProxy), PROXY_ERROR);

const PUBLIC_URL_ERROR =
  'must be a URL such as https://example.com/solitaire, with no user, query or fragment';

const publicUrl = z
  .url({ protocol: /^https?$/, error: PUBLIC_URL_ERROR, abort: true })
  .transform((text) => new URL(text))
  .refine(({ href, origin, pathname }) => href === origin + pathname, PUBLIC_URL_ERROR)
  .transform(({ href }) => href.replace(/\/+$/, ''));

const Environment = z.object({
  PORT: whole(0, 65_535).default(3000),
  HOST: z.string().default('127.0.0.1'),
  PUBLIC_URL: publicUrl.optional(),
  KEEP_ALIVE_SECONDS: whole(1, 86_400).default(72),
  DATABASE_URL: url(/^postgres(ql)?:\/\//, 'postgres://user:password@host/castellan').optional(),
  DATABASE_POOL_SIZE: whole(2, 200).default(10),
  DATA_DIR: z.string().default('./data'),
  REDIS_URL: url(/^rediss?:\/\//, 'redis://host:6379').optional(),
  REDIS_CLUSTER: flag.default(false),
  ALLOW_KEYLESS: flag.default(true),
  RATE_LIMITS: flag.default(true),
  RATE_REQUESTS: allowance.default(6000),
  RATE_SOLVER: allowance.default(120),
  RATE_GUESTS: allowance.default(60),
  RATE_LOGINS: allowance.default(30),
  RATE_LOGINS_PER_ACCOUNT: allowance.default(10),
  RATE_EXPORTS: allowance.default(20),
  QUOTA_GAMES: allowance.default(2000),
  QUOTA_MOVES: allowance.default(200_000),
  RATE_ADDRESS_FACTOR: whole(1, 100).default(10),
  SOCKETS_PER_ADDRESS: whole(1, 1_000_000).default(1000),
  TRUST_PROXY: z.union([whole(0, 32), flag, proxyList], PROXY_ERROR).default(false),
  PUBLISHED_HOST: z.string().optional(),
  // One core is left for the API and the database.
  SOLVER_THREADS: whole(1, 64).default(Math.min(8, Math.max(1, availableParallelism() - 1))),
  SOLVER_SECONDS: whole(1, 600).default(10),
  SOLVER_MEMORY_MB: whole(8, 4096).default(512),
  PAR_EFFORT_PERCENT: whole(1, 10_000).default(100),
  DEAL_POOL_SIZE: whole(0, 10_000).default(10),
  WEBHOOK_ALLOW_PRIVATE: flag.default(false),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent')
    .default('info'),
  METRICS_TOKEN: z.string().min(16, 'must be at least 16 characters long').optional(),
  WORKER_PORT: whole(0, 65_535).optional(),
});

const LOOPBACK_ERROR =
  "must name the proxy's address, not loopback, in a container that is published to other machines";

/** In a container, a proxy on the host's loopback arrives from the gateway of the container's network. */
export function isPublishedOnLoopback({ PUBLISHED_HOST = '' }: Settings): boolean {
  return /^(127\.[\d.]+|\[?::1\]?)$/.test(PUBLISHED_HOST);
}

const CheckedEnvironment = Environment.refine(
  (settings) =>
    String(settings.TRUST_PROXY) !== 'loopback' ||
    !settings.PUBLISHED_HOST ||
    isPublishedOnLoopback(settings),
  { path: ['TRUST_PROXY'], error: LOOPBACK_ERROR },
);

export type Settings = Readonly<z.output<typeof Environment>>;

export const SETTING_NAMES = Object.keys(Environment.shape);

/** The injection token for `Settings`. */
export const SETTINGS = Symbol('Settings');

/** An empty variable counts as unset. Errors name the variable but never its value, which may be a secret. */
export function readSettings(environment: Record<string, string | undefined>): Settings {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
  const parsed = CheckedEnvironment.safeParse(given);
  if (parsed.success) return parsed.data;
  throw new Error(parsed.error.issues.map(({ path, message }) => `${path.join('.')} ${message}.`).join('\n'));
}
