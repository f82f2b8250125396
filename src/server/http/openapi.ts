import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { TextLayout, VariantId } from '../../deals/board.dto.js';
import { components, jsonSchemaOf } from '../../platform/api/json-schema.js';
import { TAKES_BOARD_TEXT } from '../../platform/api/rest.js';

interface OperationObject {
  parameters: object[];
  requestBody: { content: Record<string, object> };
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

  const { paths } = SwaggerModule.createDocument(app, outline);
  for (const { post } of Object.values(paths)) if (post) addBoardTextBody(post as OperationObject);
  const schemas = Object.fromEntries(Object.entries(components).sort(([a], [b]) => (a < b ? -1 : 1)));
  delete outline.info.contact;
  return { ...outline, paths, components: { ...outline.components, schemas } };
}

function addBoardTextBody(operation: OperationObject): void {
  if (!operation[TAKES_BOARD_TEXT]) return;
  delete operation[TAKES_BOARD_TEXT];
  const text = { type: 'string', description: "Board text, in Freecell Solver's format." };
  const { requestBody } = operation;
  operation.requestBody = {
    ...requestBody,
    content: { ...requestBody.content, 'text/plain': { schema: text } },
  };
  const description = 'With a `text/plain` body: the variant of the board.';
  operation.parameters.push({ name: 'variant', in: 'query', description, schema: jsonSchemaOf(VariantId) });
  operation.parameters.push({
    name: 'layout',
    in: 'query',
    description: 'With a `text/plain` body: what its lines of cards are.',
    schema: jsonSchemaOf(TextLayout),
  });
}
