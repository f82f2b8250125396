import { createReadStream } from 'node:fs';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { SwaggerModule } from '@nestjs/swagger';
import { packagePath } from '../../platform/package-path.js';
import { SETTINGS, type Settings } from '../../platform/settings.js';
import { openApiDocument } from './openapi.js';

/** `/docs`, `/openapi.yaml` and the files of the GraphQL explorer. None of them reaches for the internet. */
export function addReference(app: NestFastifyApplication): void {
  const servers = [{ url: app.get<Settings>(SETTINGS).PUBLIC_URL ?? '/' }];
  SwaggerModule.setup('docs', app, () => ({ ...openApiDocument(app), servers }), {
    yamlDocumentUrl: 'openapi.yaml',
    jsonDocumentUrl: 'openapi.json',
    customSiteTitle: 'Castellan API',
    swaggerOptions: { validatorUrl: null, tryItOutEnabled: true },
  });

  const fastify = app.getHttpAdapter().getInstance();
  for (const [name, type] of Object.entries({
    'explorer.js': 'text/javascript',
    'explorer.css': 'text/css',
  })) {
    fastify.get(`/${name}`, (_request, reply) => {
      reply.type(`${type}; charset=utf-8`).header('cache-control', 'public, max-age=3600');
      reply.send(createReadStream(packagePath('dist', 'public', name)));
    });
  }
}
