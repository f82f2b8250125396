import { type ArgumentsHost, Catch, type ExceptionFilter } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { type Language, languageOf } from '../../core/messages/language.js';
import { de } from '../../core/messages/widget/de.js';
import { en } from '../../core/messages/widget/en.js';
import { es } from '../../core/messages/widget/es.js';
import { fr } from '../../core/messages/widget/fr.js';
import { ApiError, STATUS_OF_CODE } from '../../platform/errors/api-error.js';
import { PAGE_POLICY } from './static-files.js';

const TEXTS = { en, de, es, fr } satisfies Record<Language, object>;

/**
 * A refusal of `/embed` is seen by a site's visitors, so it is a sentence. The cause is in a comment, for the site's
 * developer, and never quotes the address. Anybody may frame the page, which has no script.
 */
@Catch(ApiError)
export class RefusedFrame implements ExceptionFilter<ApiError> {
  catch({ code, message }: ApiError, host: ArgumentsHost): void {
    const http = host.switchToHttp();
    const { lang } = http.getRequest<FastifyRequest<{ Querystring: { lang?: unknown } }>>().query;
    const language = languageOf(String(lang));
    const text = TEXTS[language][code === 'UNAVAILABLE' ? 'failure.other' : 'failure.unavailable'];
    void http
      .getResponse<FastifyReply>()
      .status(STATUS_OF_CODE[code])
      .header('content-security-policy', PAGE_POLICY)
      .type('text/html; charset=utf-8')
      .send(
        `<!doctype html><html lang="${language}"><title>Castellan</title><p>${text}</p><!-- ${message} -->`,
      );
  }
}
