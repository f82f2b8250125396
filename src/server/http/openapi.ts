import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { z } from 'zod';
import { TextLayout, VariantId } from '../../deals/board.dto.js';
import { TAKES_BOARD_TEXT } from '../../deals/board-text-body.js';
import { LANGUAGES } from '../../messages/language.js';
import { Problem } from '../../platform/errors/problem.js';

interface OperationObject {
  parameters: object[];
  requestBody?: { required: boolean; content: Record<string, { schema: { $ref?: string } }> };
  responses: Record<string, object>;
  [TAKES_BOARD_TEXT]?: true;
}

export function openApiDocument(app: INestApplication): OpenAPIObject {
  const outline = new DocumentBuilder()
    .setOpenAPIVersion('3.1.0')
    .setTitle('Castellan')
    .setVersion('1')
    .setDescription(
      'Solitaire with proved deals, checked moves, solver hints and a daily board. GraphQL: `/graphql`.',
    )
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
      description: "A site's publishable (`pk_…`) or secret (`sk_…`) key.",
    })
    .addTag('players', 'Guests, members and their tokens.')
    .addTag('deals', 'Variants, starting boards and what the solver says of them.')
    .addTag('games', "A player's games and their moves.")
    .addTag('hints', "The solver's advice during a game.")
    .addTag('daily', 'The board of the day and its leaderboard.')
    .build();

  const { paths, components } = SwaggerModule.createDocument(app, outline, {
    standardSchemaConverter: (schema) => toJsonSchema(schema as z.ZodType),
  });
  const schemas = { ...components!.schemas, ...toJsonSchema(Problem).components };
  for (const operation of Object.values(paths).flatMap((path): OperationObject[] => Object.values(path))) {
    addCommonParts(operation, schemas);
    addBoardTextBody(operation);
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
  const headers = { 'Retry-After': { description: 'Seconds to wait.', schema: { type: 'integer' } } };
  responses['4XX'] = { description: 'Refused.', content, headers };
  responses['5XX'] = { description: 'Not served.', content, headers };

  // A body with no required field may be left out.
  const name = requestBody?.content['application/json'].schema.$ref?.split('/').at(-1);
  if (requestBody && name) requestBody.required = 'required' in schemas[name];
}

function addBoardTextBody(operation: OperationObject): void {
  if (!operation[TAKES_BOARD_TEXT]) return;
  delete operation[TAKES_BOARD_TEXT];
  const text = { type: 'string', description: "Board text, in Freecell Solver's format." };
  const requestBody = operation.requestBody!;
  operation.requestBody = {
    ...requestBody,
    content: { ...requestBody.content, 'text/plain': { schema: text as object } },
  };
  const description = 'With a `text/plain` body: the variant of the board.';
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
