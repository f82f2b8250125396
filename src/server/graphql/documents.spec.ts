import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { buildSchema, isAbstractType, OverlappingFieldsCanBeMergedRule, parse, validate } from 'graphql';
import { checkDocument } from './documents.js';
import { repeatedFieldsAgree } from './merging-rule.js';

const schema = buildSchema(readFileSync('schema.graphql', 'utf8'));
const list = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join(' ');
const refusal = (text) => checkDocument(schema, text).errors?.[0];

describe('the rule for repeated fields', () => {
  test('holds only while the schema has no interface or union', () => {
    expect(Object.values(schema.getTypeMap()).filter(isAbstractType)).toEqual([]);
  });

  test("agrees with graphql's own", () => {
    const small = buildSchema(
      'input In { x: Int, y: [String] } type Query { a(n: Int, o: In): Query, b: Query, id: ID }',
    );
    const calls = [
      'a',
      'a',
      'b',
      'k: a',
      'k: b',
      'a(n: 1)',
      'a(n: $n)',
      'a(n: null)',
      'b: a(n: 1, o: { x: 1, y: ["1"] })',
    ];
    const call = fc.constantFrom(
      ...calls,
      'b: a(o: { y: ["1"], x: 1 }, n: 1)',
      'b: a(o: { y: [1], x: 1 }, n: 1)',
    );
    const selections = (depth, leaves): fc.Arbitrary<string> => {
      const nested = () => fc.tuple(fc.oneof(call, call, fc.constant('...')), selections(depth - 1, leaves));
      const leaf = fc.constantFrom(...leaves);
      const one =
        depth > 0
          ? fc.oneof(
              leaf,
              nested().map((parts) => parts.join(' ')),
            )
          : leaf;
      return fc.array(one, { minLength: 1, maxLength: 3 }).map((parts) => `{ ${parts.join(' ')} }`);
    };
    const verdicts = new Set();
    fc.assert(
      fc.property(selections(3, ['id', 'k: id', '...F']), selections(2, ['id']), (body, fragment) => {
        const document = parse(`{ ...F ... ${body} } fragment F on Query ${fragment}`);
        const accepts = (rule) => validate(small, document, [rule]).length === 0;
        verdicts.add(accepts(repeatedFieldsAgree));
        return accepts(repeatedFieldsAgree) === accepts(OverlappingFieldsCanBeMergedRule);
      }),
      { seed: 1, numRuns: 500 },
    );
    expect(verdicts.size).toBe(2);
  });

  test('accepts a field that is repeated up to the limit on tokens', () => {
    expect(refusal(`{ site { ${'id '.repeat(4990)} } }`)).toBeUndefined();
  });
});

// graphql's own rules would take hours on some of these.
test.each([
  ['cost', `{ ${'site{id} '.repeat(1240)} }`],
  ['never used', `{ site { id } } fragment top on Query { __schema { ...f0 } } ${doubling('__Schema')}`],
  ['fields', `{ __schema { ...f0 } } ${doubling('__Schema')}`],
  [
    'within itself',
    `{ __schema { ...f0 } } ${list(30, (n) => `fragment f${n} on __Schema { ${list(30, (m) => `...f${m}`)} }`)}`,
  ],
  [
    'fields',
    `${list(200, (n) => `query q${n} { site { ...many } }`)} fragment many on Site { ${'id '.repeat(2000)} }`,
  ],
  ['alias', `{ ${'a'.repeat(1000)}: site { id } }`],
])('a document is refused for "%s" before its fragments are expanded (%#)', (reason, text) => {
  expect(checkDocument(schema, text).errors.map(({ message }) => message)).toContainEqual(
    expect.stringContaining(reason),
  );
});

function doubling(type) {
  return list(40, (n) => `fragment f${n} on ${type} { ...f${n + 1} ...f${n + 1} }`);
}

test('an error has a location, unless the document is long', () => {
  expect(refusal('{\n nothing }').locations).toEqual([{ line: 2, column: 2 }]);
  expect(refusal(`{${'\n'.repeat(1000)} nothing }`)).toMatchObject({
    message: /nothing/,
    locations: undefined,
  });
});
