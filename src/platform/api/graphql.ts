// Turns zod shapes into the classes that Nest's code-first GraphQL expects.
import type { PipeTransform, Type } from '@nestjs/common';
import {
  Args,
  ArgsType,
  Field,
  Float,
  ID,
  InputType,
  Int,
  type NullableList,
  ObjectType,
  registerEnumType,
  type ReturnTypeFuncValue,
} from '@nestjs/graphql';
import { GraphQLScalarType } from 'graphql';
import { z } from 'zod';
import { coreOf, Id, type Naming, namingOf, Time, validate } from './shape.js';

type Direction = 'input' | 'output';

const DateTime = new GraphQLScalarType({
  name: 'DateTime',
  description: 'A time in ISO 8601, such as `2026-01-31T09:30:00.000Z`.',
});

const types = new Map<Naming, object>();

/** The GraphQL type of a named shape, for `@Query(typeOf(Shape))`. */
export function typeOf(schema: z.ZodType): () => Type {
  // Declared now: by the time Nest calls the function, it has stopped looking for types.
  const type = graphqlType(schema, 'output') as Type;
  return () => type;
}

/** One argument, checked by the same schema as its REST twin. */
export function Arg(name: string, schema: z.ZodType): ParameterDecorator {
  const type = graphqlType(schema, 'input');
  return Args(name, { type: () => type, ...fieldOptions(schema) }, checking(schema, name));
}

/** The `input` argument: a REST body. It may be left out where the body may. */
export function Input(schema: z.ZodObject): ParameterDecorator {
  const { description } = schema;
  return Arg('input', schema.safeParse({}).success ? schema.prefault({}).describe(description!) : schema);
}

/** Each field of `schema` as an argument of its own. */
export function Arguments(schema: z.ZodObject): ParameterDecorator {
  const type = classWith(schema, 'input');
  ArgsType()(type);
  // Nest hands over all of a field's arguments, those of other parameters too.
  return Args({ type: () => type }, checking(z.object(schema.shape), 'arguments'));
}

function graphqlType(schema: z.ZodType, direction: Direction): ReturnTypeFuncValue {
  const core = coreOf(schema);
  const naming = namingOf(core);
  if (naming) {
    if (!types.has(naming)) types.set(naming, declare(core, naming, direction));
    return types.get(naming)!;
  }
  if (core instanceof z.ZodArray) return [graphqlType(core.element as z.ZodType, direction)];
  if (core instanceof z.ZodNumber) return core.format === 'safeint' ? Int : Float;
  if (core instanceof z.ZodBoolean) return Boolean;
  if (core.def === Id.def) return ID;
  if (core.def === Time.def) return DateTime;
  if (core instanceof z.ZodString || core instanceof z.ZodStringFormat || core instanceof z.ZodEnum)
    return String;
  throw new Error(
    `GraphQL has no type for a zod ${core.def.type}. Name it with shape(), input() or choice().`,
  );
}

function declare(schema: z.ZodType, { name, description, values }: Naming, direction: Direction): object {
  if (values) {
    const entries = Object.entries(values);
    const members = Object.fromEntries(entries.map(([value]) => [value.toUpperCase(), value]));
    const valuesMap = Object.fromEntries(
      entries.map(([value, description]) => [value.toUpperCase(), { description }]),
    );
    registerEnumType(members, { name, description, valuesMap });
    return members;
  }
  const type = classWith(schema as z.ZodObject, direction);
  Object.defineProperty(type, 'name', { value: name });
  (direction === 'input' ? InputType : ObjectType)(name, { description })(type);
  return type;
}

function classWith(schema: z.ZodObject, direction: Direction): Type {
  class Generated {}
  for (const [name, field] of Object.entries<z.ZodType>(schema.shape)) {
    const type = graphqlType(field, direction);
    Field(() => type, fieldOptions(field))(Generated.prototype, name);
  }
  return Generated;
}

function fieldOptions(field: z.ZodType): { description?: string; nullable: boolean | NullableList } {
  const core = coreOf(field);
  const description = descriptionOf(field) ?? core.description;
  const hasNullItems = core instanceof z.ZodArray && isNullable(core.element as z.ZodType);
  if (hasNullItems) return { description, nullable: isNullable(field) ? 'itemsAndList' : 'items' };
  return { description, nullable: isNullable(field) };
}

/** `.partial()` wraps each field, and leaves its description inside. */
function descriptionOf(field: z.ZodType): string | undefined {
  return (
    field.description ??
    (field instanceof z.ZodOptional ? descriptionOf(field.unwrap() as z.ZodType) : undefined)
  );
}

function isNullable(field: z.ZodType): boolean {
  return field.safeParse(undefined).success || field.safeParse(null).success;
}

function checking(schema: z.ZodType, name: string): PipeTransform {
  return { transform: (value) => validate(schema, withoutNulls(value) ?? undefined, name) };
}

/** GraphQL cannot tell "optional" from "nullable", so a null field counts as left out. */
function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (value === null || typeof value !== 'object') return value;
  const given = Object.entries(value).filter(([, field]) => field != null);
  return Object.fromEntries(given.map(([name, field]) => [name, withoutNulls(field)]));
}
