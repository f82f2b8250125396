import { randomBytes } from 'node:crypto';
import { Controller, Get, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Access } from '../access/access.js';
import { PAGE_POLICY } from './static-files.js';

/** The console draws boards as data addresses, and its UI library writes style elements. */
const policy = (nonce: string): string =>
  PAGE_POLICY.replace('style-src', `style-src 'nonce-${nonce}'`).replace('img-src', 'img-src data:') +
  "; frame-ancestors 'none'";

const page = (nonce: string): string => `<!doctype html>
<html lang="en">
  <meta charset="utf-8" />
  <meta name="viewport" content="width=device-width, initial-scale=1" />
  <title>The puzzles desk</title>
  <link rel="icon" href="icon.svg" />
  <link rel="stylesheet" href="desk.css" />
  <script src="desk.js" nonce="${nonce}" defer></script>
  <script src="embed.js" defer></script>
  <div id="desk"></div>
</html>`;

/** `/desk`: the editor's console, built from client/desk. */
@ApiExcludeController()
@Access('public')
@Controller('desk')
export class DeskController {
  @Get()
  async page(@Res() reply: FastifyReply): Promise<void> {
    const nonce = randomBytes(16).toString('base64');
    await reply
      .type('text/html; charset=utf-8')
      .headers({ 'content-security-policy': policy(nonce), 'referrer-policy': 'same-origin' })
      .send(page(nonce));
  }
}
