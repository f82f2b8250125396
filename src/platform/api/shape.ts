// Each shape of the API is defined once, with zod. Validation, the TypeScript type, the OpenAPI
// schema and the GraphQL type all come from that definition.
import { z } from 'zod';
import { ApiError } from '../errors/api-error.js';
import { plainMessage } from './wording.js';

export interface Naming {
  name: string;
  description: string;
  /** For an enum: what each value means. */
  values?: Record<string, string>;
}

const MOST_ERRORS = 20;

z.config({ customError: plainMessage });

// Keyed by definition, which survives `.describe()`.
const namings = new WeakMap<object, Naming>();

function named<Schema extends z.ZodType>(schema: Schema, naming: Naming): Schema {
  namings.set(schema.def, naming);
  return schema.meta({ id: naming.name, description: naming.description });
}

export function namingOf(schema: z.ZodType): Naming | undefined {
  return namings.get(schema.def);
}

/** Something that the API returns. */
export function shape<Fields extends z.ZodRawShape>(
  name: string,
  description: string,
  fields: Fields,
): z.ZodObject<Fields> {
  return named(z.object(fields), { name, description });
}

/** Something that the API accepts. An unknown field is refused: it is usually a typo. */
export function input<Fields extends z.ZodRawShape>(
  name: string,
  description: string,
  fields: Fields,
): z.ZodObject<Fields, z.core.$strict> {
  return named(z.strictObject(fields), { name, description });
}

/** An enum, lower case in REST and upper case in GraphQL, given as its values and their meanings. */
export function choice<const Value extends string>(
  name: string,
  description: string,
  values: Record<Value, string>,
): z.ZodEnum<{ [Key in Value]: Key }> {
  const schema = z.enum(Object.keys(values)) as unknown as z.ZodEnum<{ [Key in Value]: Key }>;
  return named(schema, { name, description, values });
}

/** Typed `ID` in GraphQL. */
export const Id = z.string();

export const Time = z.iso.datetime();

export const CalendarDate = z.iso.date('Expected a date as YYYY-MM-DD');

/** A line of a user's text. Postgres cannot store NUL or a lone surrogate, and no name needs a control code. */
export function plainText(maxLength: number): z.ZodString {
  return z
    .string()
    .min(1)
    .max(maxLength)
    .refine((text) => !/[\p{Cc}\p{Cs}]/u.test(text), 'Expected text with no control characters');
}

/** Spaces, format codes, marks with nothing to sit on, and the letters and symbols that are drawn as blanks. */
const INVISIBLE =
  /^[\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\u2800\uFFFC\u{13441}\u{13442}\u{1D159}]+$/u;

export function isInvisible(text: string): boolean {
  return INVISIBLE.test(text);
}

/** A name. It may hold invisible characters, as joined emoji do, but not only those. */
export function visibleText(maxLength: number): z.ZodString {
  return plainText(maxLength).refine(
    (text) => !isInvisible(text),
    'Expected more than spaces and invisible characters',
  );
}

export function isUuid(text: string): boolean {
  return /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.test(text);
}

/** The schema inside any optional, nullable, default and transform. */
export function coreOf(schema: z.ZodType): z.ZodType {
  if (schema instanceof z.ZodPipe) return coreOf(schema.in as z.ZodType);
  return 'innerType' in schema.def ? coreOf(schema.def.innerType as z.ZodType) : schema;
}

/** `name` is what the caller knows the whole value as: "body", or an argument's name. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  name: string,
): z.output<Schema> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw invalidInput(parsed.error.issues, name);
}

export function invalidInput(issues: readonly z.core.$ZodIssue[], name: string): ApiError {
  const errors = issues
    .flatMap((issue) =>
      issue.code === 'unrecognized_keys'
        ? issue.keys.map((key) => ({ path: [...issue.path, key], message: 'Unknown field' }))
        : [issue],
    )
    .slice(0, MOST_ERRORS)
    .map(({ path, message }) => ({ field: path.join('.').slice(0, 100) || name, message }));
  const detail = errors.map(({ field, message }) => `${field}: ${message}`).join('; ');
  return new ApiError('INVALID_REQUEST', detail, { errors });
}
