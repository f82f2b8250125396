import { Controller, Get, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Access } from '../access/access.js';
import { type Asset, chooseEncoding, loadAsset } from './assets.js';

const JAVASCRIPT = 'text/javascript; charset=utf-8';

const HEADERS = {
  'index.html': {
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy':
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
      "base-uri 'none'; form-action 'self'; frame-ancestors 'self'; require-trusted-types-for 'script'",
    'referrer-policy': 'same-origin',
  },
  'embed.js': {
    'content-type': JAVASCRIPT,
    // Other sites' pages should not wait on us, yet an upgrade should reach them soon.
    'cache-control': 'public, max-age=300, stale-while-revalidate=86400',
    'access-control-allow-origin': '*',
    'cross-origin-resource-policy': 'cross-origin',
  },
  'home.js': { 'content-type': JAVASCRIPT },
  'home.css': { 'content-type': 'text/css; charset=utf-8' },
  'icon.svg': { 'content-type': 'image/svg+xml' },
} as const;

type AssetName = keyof typeof HEADERS;

@ApiExcludeController()
@Access('public')
@Controller()
export class WebController {
  private readonly assets = new Map<AssetName, Promise<Asset>>();

  @Get()
  page(@Res() reply: FastifyReply): Promise<void> {
    return this.send(reply, 'index.html');
  }

  @Get('embed.js')
  widget(@Res() reply: FastifyReply): Promise<void> {
    return this.send(reply, 'embed.js');
  }

  @Get('home.js')
  script(@Res() reply: FastifyReply): Promise<void> {
    return this.send(reply, 'home.js');
  }

  @Get('home.css')
  styles(@Res() reply: FastifyReply): Promise<void> {
    return this.send(reply, 'home.css');
  }

  @Get('icon.svg')
  icon(@Res() reply: FastifyReply): Promise<void> {
    return this.send(reply, 'icon.svg');
  }

  private async send(reply: FastifyReply, name: AssetName): Promise<void> {
    const { etag, bodies } = await this.load(name);
    const asked = reply.request.headers;
    reply.headers({
      etag,
      vary: 'Accept-Encoding',
      'cache-control': 'no-cache',
      'x-content-type-options': 'nosniff',
      ...HEADERS[name],
    });
    if (asked['if-none-match']?.includes(etag)) return reply.status(304).send();

    const encoding = chooseEncoding(asked['accept-encoding']);
    if (encoding !== 'identity') reply.header('content-encoding', encoding);
    return reply.send(bodies[encoding]);
  }

  /** Compresses each file once, on first use. A failed read is tried again by the next request. */
  private load(name: AssetName): Promise<Asset> {
    let asset = this.assets.get(name);
    if (!asset) {
      asset = loadAsset(name);
      asset.catch(() => this.assets.delete(name));
      this.assets.set(name, asset);
    }
    return asset;
  }
}
