import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { SwaggerModule } from '@nestjs/swagger';
import { SETTINGS, type Settings } from '../../platform/settings.js';
import { openApiDocument } from './openapi.js';

/** `/docs` and `/openapi.yaml`. Neither reaches for the internet. */
export function addReference(app: NestFastifyApplication): void {
  const servers = [{ url: app.get<Settings>(SETTINGS).PUBLIC_URL ?? '/' }];
  SwaggerModule.setup('docs', app, () => ({ ...openApiDocument(app), servers }), {
    yamlDocumentUrl: 'openapi.yaml',
    jsonDocumentUrl: 'openapi.json',
    customSiteTitle: 'Castellan API',
    swaggerOptions: { validatorUrl: null, tryItOutEnabled: true },
  });
}
