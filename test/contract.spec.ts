import { readFileSync } from 'node:fs';
import { DataSource } from 'typeorm';
import { contractFiles, pendingSchemaChanges } from '../src/server/contract.js';
import { useServer } from './support/server.js';

const server = useServer({ worker: false });

test.each(['openapi.yaml', 'schema.graphql'])('%s is what `npm run generate` writes', (name) => {
  expect(readFileSync(name, 'utf8')).toBe(contractFiles(server.app)[name]);
});

test('the migrations give the schema that the entities describe', async () => {
  expect(await pendingSchemaChanges(server.app.get(DataSource))).toEqual([]);
});

test('a schema that differs from the entities is noticed', async () => {
  await server.sql('ALTER TABLE games DROP COLUMN watched');
  expect(await pendingSchemaChanges(server.app.get(DataSource))).toEqual([
    expect.stringContaining('watched'),
  ]);
});
