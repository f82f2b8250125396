// What is derived from the code and committed. A test compares each with the committed copy.
import type { INestApplication } from '@nestjs/common';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import { printSchema } from 'graphql';
import type { DataSource } from 'typeorm';
import { stringify } from 'yaml';
import { openApiDocument } from './http/openapi.js';

const NOTICE = '# Generated from the code by `npm run generate`.\n';

export function contractFiles(app: INestApplication): Record<string, string> {
  return {
    'openapi.yaml': NOTICE + stringify(openApiDocument(app), { aliasDuplicateObjects: false, lineWidth: 0 }),
    'schema.graphql': `${NOTICE}\n${printSchema(app.get(GraphQLSchemaHost).schema)}\n`,
  };
}

/** The statements that would bring a migrated database in line with the entities. */
export async function pendingSchemaChanges(dataSource: DataSource): Promise<string[]> {
  const { upQueries } = await dataSource.driver.createSchemaBuilder().log();
  return upQueries.map(({ query }) => query);
}
