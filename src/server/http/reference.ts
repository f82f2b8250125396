import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { stringify } from 'yaml';
import { SETTINGS, type Settings } from '../../platform/settings.js';
import { EXAMPLE_ACCOUNT } from './examples.js';
import { openApiDocument } from './openapi.js';

/** Runs in the page, after Swagger UI has started. */
const PAGE_SCRIPT = `addEventListener('load', () => {
  let spec = ui.specSelectors.specStr();
  for (const shared of ${JSON.stringify(Object.values(EXAMPLE_ACCOUNT))}) {
    spec = spec.replaceAll(shared, shared + '-' + crypto.getRandomValues(new Uint32Array(2)).join(''));
  }
  ui.specActions.updateSpec(spec);

  ui.getConfigs().responseInterceptor = (response) => {
    if (response.ok && response.body?.token) ui.preauthorizeApiKey('token', response.body.token);
    return response;
  };
});`;

/** `/docs`, `/openapi.yaml` and `/openapi.json`. None reaches for the internet. */
export function addReference(app: NestFastifyApplication): void {
  const servers = [{ url: app.get<Settings>(SETTINGS).PUBLIC_URL ?? '/' }];
  const document = (): OpenAPIObject => ({ ...openApiDocument(app), servers });
  SwaggerModule.setup('docs', app, document, {
    // Nest would write the files out anew for each request, and these routes have no rate limit.
    raw: false,
    customSiteTitle: 'Castellan API',
    customJsStr: PAGE_SCRIPT,
    swaggerOptions: { validatorUrl: null, tryItOutEnabled: true },
  });

  const serve = (path: string, type: string, write: () => string): void => {
    let text: string | undefined;
    app
      .getHttpAdapter()
      .getInstance()
      .get(path, (_request, reply) => void reply.type(type).send((text ??= write())));
  };
  serve('/openapi.yaml', 'text/yaml', () => stringify(document(), { aliasDuplicateObjects: false }));
  serve('/openapi.json', 'application/json', () => JSON.stringify(document()));
}
