import { readFileSync } from 'node:fs';
import { buildSchema } from 'graphql';
import { checkDocument } from './documents.js';

const schema = buildSchema(readFileSync('schema.graphql', 'utf8'));
const list = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join(' ');
const refusal = (text) => checkDocument(schema, text)[0];

// graphql's own rules would take hours on some of these.
test.each([
  ['repeats', `{ site { ${'id '.repeat(4990)} } }`],
  ['never used', `{ site { id } } fragment top on Query { __schema { ...f0 } } ${doubling('__Schema')}`],
  ['Cost', `{ __schema { ...f0 } } ${doubling('__Schema')}`],
  [
    'within itself',
    `{ __schema { ...f0 } } ${list(30, (n) => `fragment f${n} on __Schema { ${list(30, (m) => `...f${m}`)} }`)}`,
  ],
  ['alias', `{ ${'a'.repeat(1000)}: site { id } }`],
])('a document is refused for "%s" before its fragments are expanded (%#)', (reason, text) => {
  expect((checkDocument(schema, text) as any[]).map(({ message }) => message)).toContainEqual(
    expect.stringContaining(reason),
  );
});

function doubling(type) {
  return (
    list(40, (n) => `fragment f${n} on ${type} { ...f${n + 1} ...f${n + 1} }`) +
    ` fragment f40 on ${type} { description }`
  );
}

test('an error has a location, unless the document is long', () => {
  expect(refusal('{\n nothing }').locations).toEqual([{ line: 2, column: 2 }]);
  expect(refusal(`{${'\n'.repeat(1000)} nothing }`)).toMatchObject({
    message: /nothing/,
    locations: undefined,
  });
});
