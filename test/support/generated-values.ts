// Values for a JSON Schema: ones that it allows, and ones that are broken in one place.
import fc from 'fast-check';
import { spec } from './spec.js';

const cursorOf = (position) => Buffer.from(JSON.stringify(position)).toString('base64url');
const UUID = '00000000-0000-4000-8000-000000000000';

const TEXTS = ['', 'a\0b', 'a\ud800', `'; -- % <b>♠😀`, '__proto__', 'x'.repeat(3000)];
/** Text that looks right enough to get past a first check, by the name of its field. */
const LOOKALIKES: [RegExp, string[]][] = [
  [/^(id|gameId|dealId)$/, [UUID, `deal_${'0'.repeat(32)}`]],
  [/date/i, ['2030-02-30', '0000-01-01', '9999-12-31']],
  [/^finishedAfter$/, ['0000-01-01T00:00:00+23:59', '2030-02-30T00:00:00Z', '+275760-09-13T00:00:00Z']],
  [
    /^(cursor|after)$/,
    [
      null,
      [2 ** 31],
      [2 ** 53],
      ['fastness', 2 ** 31],
      ['fastness\0', 1],
      ['0000-01-01T00:00:00Z', UUID],
      [true, 2 ** 31, 0, UUID],
      [false, -1, 2 ** 53 - 1, UUID],
    ].map(cursorOf),
  ],
];
const NUMBERS = [-1, 0.01, 2 ** 31 - 1, 2 ** 31, 2 ** 53 - 1, 1e308, 'NaN'];
const WRONG_TYPES = [null, [{ '\0': '\ud800' }]];

function resolved(schema) {
  if (schema.$ref) return resolved(spec.components.schemas[schema.$ref.split('/').at(-1)]);
  if (schema.anyOf) return resolved(schema.anyOf[0]);
  return { ...schema, type: [schema.type].flat()[0] };
}

/** `known` holds, by field name, the values that a schema cannot tell: ids that exist, cards that move. */
export function allowedValues(given, known, name = ''): fc.Arbitrary<any> {
  const schema = resolved(given);
  if (name in known) return fc.constant(known[name]);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  switch (schema.type) {
    case 'object': {
      const fields = Object.entries(schema.properties).map(([key, s]) => [key, allowedValues(s, known, key)]);
      return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] });
    }
    case 'array':
      return fc.array(allowedValues(schema.items, known), { minLength: schema.minItems, maxLength: 3 });
    case 'boolean':
      return fc.boolean();
    case 'string':
      if (schema.format === 'date-time') return fc.constant('2030-01-01T00:00:00+01:00');
      return fc.string({ unit: 'grapheme', minLength: schema.minLength ?? 1, maxLength: 12 });
    default:
      return fc.integer({ min: schema.minimum ?? 1, max: schema.maximum ?? 2 ** 31 - 1 });
  }
}

/** What an input needs that its schema cannot say: one field of several. */
function impliedKeys({ dealId, settings, nameLocked, externalIds }) {
  if (dealId) return [settings ? 'variant' : 'dealId'];
  if (nameLocked) return ['displayName'];
  return externalIds ? ['externalIds'] : [];
}

/** The least that the schema allows, so that a fault that is added to it is the only one. */
export function plainValue(given, known, name = '') {
  const schema = resolved(given);
  if (name in known) return known[name];
  if (schema.type === 'array') return [plainValue(schema.items, known)];
  if (schema.type !== 'object') return fc.sample(allowedValues(schema, known), { seed: 1, numRuns: 1 })[0];
  const keys = schema.required ?? impliedKeys(schema.properties);
  return Object.fromEntries(keys.map((key) => [key, plainValue(schema.properties[key], known, key)]));
}

/** A plain value with each of its parts, at any depth, replaced in turn by each nasty one. */
export function* brokenValues(given, known, name = '') {
  const schema = resolved(given);
  yield* WRONG_TYPES;
  if (schema.type === 'string') yield* [7, ...TEXTS];
  for (const [pattern, texts] of LOOKALIKES) if (pattern.test(name)) yield* texts;
  if (schema.type === 'integer' || schema.type === 'number') yield* NUMBERS;
  if (schema.type === 'array') for (const item of brokenValues(schema.items, known)) yield [item];
  if (schema.type !== 'object') return;
  const plain = plainValue(schema, known, name);
  for (const [key, field] of Object.entries(schema.properties))
    for (const value of brokenValues(field, known, key)) yield { ...plain, [key]: value };
}
