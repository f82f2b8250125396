import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { z } from 'zod';
import { TextLayout } from '../../modules/deals/board.dto.js';
import { VariantId } from '../../modules/variants/variants.dto.js';
import { TAKES_BOARD_TEXT } from '../../modules/deals/board-text-body.js';
import { LANGUAGES } from '../../core/messages/language.js';
import { Problem } from '../../platform/errors/problem.js';
import { EXAMPLE_BOARD_TEXT, EXAMPLE_BODIES, EXAMPLE_PARAMETERS } from './examples.js';

const INTRODUCTION = `Solitaire with proved deals, checked moves, solver hints and a daily board. GraphQL is at \`/graphql\`.

**To start**, open each of these below and press Execute. The examples work as they stand.

1. \`POST /v1/players\` gives a guest's token. This page sends it from then on; a program sends \`Authorization: Bearer TOKEN\`.
2. \`POST /v1/games\` starts a game. Copy its \`id\`.
3. \`POST /v1/games/{id}/moves\` plays a move, and \`POST /v1/games/{id}/hints\` asks the solver for one.

If the server answers that it needs a key, give your site's under Authorize.`;

const RETRY_AFTER = { 'Retry-After': { description: 'Seconds to wait.', schema: { type: 'integer' } } };
const LOCATION = {
  Location: { description: 'Where to GET the job.', schema: { type: 'string', format: 'uri-reference' } },
};
const ETAG = { ETag: { description: 'Send it back as `If-None-Match`.', schema: { type: 'string' } } };

interface OperationObject {
  operationId: string;
  parameters: { name: string; in: string; description?: string; schema: object; example?: unknown }[];
  requestBody?: {
    required: boolean;
    content: Record<string, { schema: { $ref?: string }; example?: unknown }>;
  };
  responses: Record<string, { description: string; content?: object; headers?: object }>;
  [TAKES_BOARD_TEXT]?: true;
}

export function openApiDocument(app: INestApplication): OpenAPIObject {
  const outline = new DocumentBuilder()
    .setOpenAPIVersion('3.1.0')
    .setTitle('Castellan')
    .setVersion('1')
    .setDescription(INTRODUCTION)
    .addServer('/')
    .addSecurity('token', {
      type: 'http',
      scheme: 'bearer',
      description: "A player's token, from `POST /v1/players`.",
    })
    .addSecurity('apiKey', {
      type: 'apiKey',
      in: 'header',
      name: 'X-Api-Key',
      description:
        "A site's publishable (`pk_…`), secret (`sk_…`) or restricted (`rk_…`) key. `x-scopes` lists the scopes that let a restricted key call an operation.",
    })
    .addTag('players', 'Guests, members and their tokens.')
    .addTag('deals', 'Variants, starting boards and what the solver says of them.')
    .addTag('games', "A player's games and their moves.")
    .addTag('hints', "The solver's advice during a game.")
    .addTag('reviews', 'What the solver proves about a game: its losing move, its needless moves and par.')
    .addTag('daily', 'The board of the day, its leaderboard and standings.')
    .addTag('challenges', "A site's tournaments.")
    .addTag('webhooks', "A site's events, posted to its server.")
    .addTag('desk', 'Restricted keys for the people who run a site, and the audit of what they did.')
    .build();

  const { paths, components } = SwaggerModule.createDocument(app, outline, {
    standardSchemaConverter: (schema) => toJsonSchema(schema as z.ZodType),
  });
  const schemas = { ...components!.schemas, ...toJsonSchema(Problem).components };
  for (const [path, item] of Object.entries(paths)) {
    for (const operation of Object.values(item) as OperationObject[]) {
      addCommonParts(operation, schemas);
      addBoardTextBody(operation);
      addHeaders(operation);
      addExamples(operation, path);
    }
  }
  delete outline.info.contact;
  const sorted = Object.fromEntries(Object.entries(schemas).sort(([a], [b]) => (a < b ? -1 : 1)));
  return { ...outline, paths, components: { ...outline.components, schemas: sorted } };
}

/** Swagger's own conversion writes OpenAPI 3.0, and this document is 3.1. */
function toJsonSchema(schema: z.ZodType): { schema: object; components: Record<string, object> } {
  // Wrapped in an array, so that a named schema becomes a reference even at the top.
  const converted = JSON.stringify(z.toJSONSchema(z.array(schema), { io: 'input', override: dropNoise }));
  const { items, $defs } = JSON.parse(converted.replaceAll('#/$defs/', '#/components/schemas/'));
  return { schema: items, components: $defs };
}

function dropNoise({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  if (jsonSchema.format) delete jsonSchema.pattern;
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
  delete jsonSchema.id;
}

function addCommonParts(
  { parameters, requestBody, responses }: OperationObject,
  schemas: Record<string, object>,
): void {
  const description = `The language of what players read: ${LANGUAGES.join(', ')}. Any other gives English.`;
  parameters.push({
    name: 'lang',
    in: 'query',
    description,
    schema: { type: 'string' },
  });

  const content = { 'application/problem+json': { schema: toJsonSchema(Problem).schema } };
  const headers = RETRY_AFTER;
  responses['4XX'] = { description: 'Refused.', content, headers };
  responses['5XX'] = { description: 'Not served.', content, headers };

  // A body with no required field may be left out.
  const name = requestBody?.content['application/json'].schema.$ref?.split('/').at(-1);
  if (requestBody && name) requestBody.required = 'required' in schemas[name];
}

/** An operation that can answer 202 starts a job, and one that can answer 304 has entity tags. */
function addHeaders({ parameters, responses }: OperationObject): void {
  if (responses[202]) {
    responses[202].headers = { ...LOCATION, ...RETRY_AFTER };
    if (responses[200]) responses[200].headers = LOCATION;
  }
  if (responses[304]) {
    responses[200].headers = responses[304].headers = ETAG;
    const description = "An earlier answer's `ETag`.";
    parameters.push({ name: 'If-None-Match', in: 'header', description, schema: { type: 'string' } });
  }
}

function addExamples({ operationId, parameters, requestBody }: OperationObject, path: string): void {
  if (requestBody) requestBody.content['application/json'].example = EXAMPLE_BODIES[operationId];
  for (const parameter of parameters) {
    const key =
      parameter.in === 'path' ? new RegExp(`[^/]+/\\{${parameter.name}\\}`).exec(path)![0] : parameter.name;
    parameter.example ??= EXAMPLE_PARAMETERS[key];
  }
}

function addBoardTextBody(operation: OperationObject): void {
  if (!operation[TAKES_BOARD_TEXT]) return;
  delete operation[TAKES_BOARD_TEXT];
  const text = { type: 'string', description: "Board text, in Freecell Solver's format." };
  const requestBody = operation.requestBody!;
  operation.requestBody = {
    ...requestBody,
    content: {
      ...requestBody.content,
      'text/plain': { schema: text as object, example: EXAMPLE_BOARD_TEXT },
    },
  };
  const description = 'Makes the body board text, of this variant. Leave it out with JSON.';
  operation.parameters.push({
    name: 'variant',
    in: 'query',
    description,
    schema: toJsonSchema(VariantId).schema,
  });
  operation.parameters.push({
    name: 'layout',
    in: 'query',
    description: 'With a `text/plain` body: what its lines of cards are.',
    schema: toJsonSchema(TextLayout).schema,
  });
}
