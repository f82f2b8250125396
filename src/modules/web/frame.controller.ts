import { Controller, Get, Inject, Query, Res, UseFilters } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Access } from '../access/access.js';
import { ApiError, invalidRequest } from '../../platform/errors/api-error.js';
import { SETTINGS, type Settings } from '../../platform/settings.js';
import { ANY_ORIGIN, DEFAULT_SITE_ID, type Site } from '../sites/sites.dto.js';
import { SitesService } from '../sites/sites.service.js';
import { RefusedFrame } from './refused-frame.js';
import { PAGE_POLICY } from './static-files.js';

/** What a policy can name. Anything else could end its list or add a directive. */
const POLICY_SOURCE = /^[a-z][a-z\d+.-]*:\/\/[\w.-]+(:\d+)?$/i;

/** `/embed`: the game as a page, for a site that can add an iframe but no script. */
@ApiExcludeController()
@Access('public')
@UseFilters(RefusedFrame)
@Controller('embed')
export class FrameController {
  constructor(
    private readonly sites: SitesService,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  @Get()
  async page(@Query() query: Record<string, unknown>, @Res() reply: FastifyReply): Promise<void> {
    if ('token' in query) {
      throw invalidRequest('token', 'An address ends up in logs, so send the token by postMessage');
    }
    const { origins } = await this.siteOf(query['api-key']);
    const ancestors = ["'self'", ...origins.filter((origin) => POLICY_SOURCE.test(origin))].join(' ');
    const policy = origins.includes(ANY_ORIGIN)
      ? PAGE_POLICY
      : `${PAGE_POLICY}; frame-ancestors ${ancestors}`;
    // With no validator a browser cannot keep the page, and with it a policy that the site has since changed.
    await reply
      .header('content-security-policy', policy)
      .sendFile('frame.html', { etag: false, lastModified: false });
  }

  private async siteOf(key: unknown): Promise<Site> {
    if (!key) {
      if (this.settings.ALLOW_KEYLESS) return this.sites.get(DEFAULT_SITE_ID);
      throw new ApiError('UNAUTHENTICATED', "Add your site's publishable key to the address, as api-key.");
    }
    if (typeof key !== 'string' || !/^pk_[\w-]{1,100}$/.test(key)) {
      throw invalidRequest('api-key', 'Expected one publishable key, pk_…, and never a secret one');
    }
    const site = await this.sites.findByKey(key);
    if (!site) throw new ApiError('UNAUTHENTICATED', 'The api-key is unknown. It may have been rotated.');
    return site;
  }
}
