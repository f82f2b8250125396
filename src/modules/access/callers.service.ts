import { Inject, Injectable } from '@nestjs/common';
import { languageOf } from '../../core/messages/language.js';
import { ApiError, invalidRequest } from '../../platform/errors/api-error.js';
import { isOwnOrigin } from '../../platform/public-url.js';
import { SETTINGS, type Settings } from '../../platform/settings.js';
import { isRestrictedKey, type RestrictedKey } from '../sites/restricted-keys.dto.js';
import { RestrictedKeys } from '../sites/restricted-keys.js';
import { allowsOrigin, DEFAULT_SITE_ID, type Site } from '../sites/sites.dto.js';
import { isSecretKey, SitesService } from '../sites/sites.service.js';
import { Admission } from './admission.js';
import { actsForNoPlayer, type Caller, type Credentials } from './caller.js';
import { RateLimiter } from './rate-limiter.js';
import { type JoinedRead, type TokenHolder, TokensService } from '../players/tokens.service.js';

export type Headers = Record<string, string | string[] | undefined>;

/** What a request gives besides its headers. `lang` and `key` are its query parameters, unchecked. */
export interface Extras {
  lang?: unknown;
  key?: unknown;
  preload?: JoinedRead;
}

/** Told apart from other refusals because a refused origin must get no CORS headers. */
export class OriginRefused extends ApiError {
  constructor() {
    super(
      'FORBIDDEN',
      "This site does not list the page's origin. Set the list with: castellan sites update ID --origin URL",
    );
  }
}

@Injectable()
export class CallersService {
  constructor(
    private readonly admission: Admission,
    private readonly sites: SitesService,
    private readonly keys: RestrictedKeys,
    private readonly tokens: TokensService,
    private readonly rates: RateLimiter,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  /** The way in for every request and WebSocket operation: says who is calling, and counts the call. */
  async admit(headers: Headers, address: string, extras: Extras = {}): Promise<Caller> {
    await this.admission.enter();
    let caller: Caller;
    try {
      caller = await this.identify(
        readCredentials(headers, address, extras.key),
        {
          idempotencyKey: readIdempotencyKey(headers),
          language: languageOf(typeof extras.lang === 'string' ? extras.lang : undefined),
        },
        extras.preload,
      );
    } catch (error) {
      if (error instanceof ApiError) this.rates.spendAsStranger(address);
      throw error;
    }
    this.rates.spend(caller, 'requests');
    return caller;
  }

  /** For a subscription, which may outlive its token or key. */
  confirm(caller: Caller): Promise<Caller> {
    return this.identify(caller.credentials, { idempotencyKey: null, language: caller.language });
  }

  private async identify(
    credentials: Credentials,
    options: Pick<Caller, 'idempotencyKey' | 'language'>,
    preload?: JoinedRead,
  ): Promise<Caller> {
    const { token, apiKey, origin, host } = credentials;
    const holder = token === undefined ? null : await this.tokens.use(token, preload);
    if (token !== undefined && !holder)
      throw unauthenticated('The token is unknown or has expired. Get a new one.');

    const restrictedKey = apiKey && isRestrictedKey(apiKey) ? await this.restrictedKey(apiKey, holder) : null;
    const site = await (restrictedKey ? this.sites.get(restrictedKey.siteId) : this.siteOf(apiKey, holder));
    if (origin !== undefined && !allowsOrigin(site, origin) && !isOwnOrigin(this.settings, origin, host))
      throw new OriginRefused();
    const hasSecretKey = apiKey !== undefined && isSecretKey(apiKey);
    return {
      site,
      player: holder?.player ?? null,
      hasSecretKey,
      restrictedKey,
      credentials,
      preloaded: holder?.joined,
      ...options,
    };
  }

  private async restrictedKey(apiKey: string, holder: TokenHolder | null): Promise<RestrictedKey> {
    const key = await this.keys.findBySecret(apiKey);
    if (!key) throw unauthenticated('The X-Api-Key is unknown. It may have been deleted.');
    if (holder) throw actsForNoPlayer();
    return key;
  }

  private async siteOf(apiKey: string | undefined, holder: TokenHolder | null): Promise<Site> {
    if (apiKey === undefined) {
      if (!holder && !this.settings.ALLOW_KEYLESS)
        throw unauthenticated("Send your site's key as X-Api-Key.");
      return this.sites.get(holder?.siteId ?? DEFAULT_SITE_ID);
    }
    const site = /^[\w-]{1,100}$/.test(apiKey) ? await this.sites.findByKey(apiKey) : null;
    if (!site) throw unauthenticated('The X-Api-Key is unknown. It may have been rotated.');
    if (holder && holder.siteId !== site.id)
      throw unauthenticated('The token and the key are of different sites.');
    return site;
  }
}

function header(headers: Headers, name: string): string | undefined {
  return headers[name]?.toString() || undefined;
}

function readCredentials(headers: Headers, address: string, keyInQuery: unknown): Credentials {
  const authorization = header(headers, 'authorization');
  const token = authorization && /^Bearer +(\S+)$/i.exec(authorization)?.[1];
  if (authorization && !token) throw unauthenticated('The Authorization header must read "Bearer TOKEN".');
  if (
    keyInQuery !== undefined &&
    (typeof keyInQuery !== 'string' || isSecretKey(keyInQuery) || isRestrictedKey(keyInQuery))
  )
    throw invalidRequest(
      'key',
      'Expected one publishable key. A secret or restricted key never goes in an address',
    );
  return {
    token,
    apiKey: header(headers, 'x-api-key') ?? keyInQuery,
    origin: header(headers, 'origin'),
    host: header(headers, 'host'),
    address,
  };
}

function readIdempotencyKey(headers: Headers): string | null {
  const key = header(headers, 'idempotency-key') ?? null;
  if (key === null || /^[ -~]{1,255}$/.test(key)) return key;
  throw invalidRequest('Idempotency-Key', 'Expected at most 255 printable ASCII characters');
}

function unauthenticated(detail: string): ApiError {
  return new ApiError('UNAUTHENTICATED', detail);
}
