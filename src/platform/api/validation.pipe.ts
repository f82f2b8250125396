import { type ArgumentMetadata, StandardSchemaValidationPipe } from '@nestjs/common';
import { z } from 'zod';
import { coreOf, invalidInput } from './shape.js';

/** Checks each `@Body`, `@Query` and `@Param` against its schema, and refuses in the API's own form. */
export class RequestValidationPipe extends StandardSchemaValidationPipe {
  constructor() {
    super({ exceptionFactory: (issues) => new z.ZodError(issues as z.core.$ZodIssue[]) });
  }

  override async transform<Value>(value: Value, metadata: ArgumentMetadata): Promise<Value> {
    const { schema, type, data } = metadata;
    if (!(schema instanceof z.ZodType)) return value;
    try {
      return (await super.transform(asSent(schema, value, type), metadata)) as Value;
    } catch (error) {
      throw error instanceof z.ZodError ? invalidInput(error.issues, data ?? type) : error;
    }
  }

  /** A key such as `constructor` must be refused like any other unknown field, not dropped. */
  protected override stripProtoKeys(): void {}
}

function asSent(schema: z.ZodType, value: unknown, type: ArgumentMetadata['type']): unknown {
  // A request with no body is the same as one with `{}`.
  if (type === 'body') return value === undefined ? {} : value;
  if (!(schema instanceof z.ZodObject)) return fromUrl(schema, value);
  // Every route takes `lang`, which is read with the credentials.
  const fields = Object.entries(value as object).filter(([name]) => name !== 'lang');
  const known: Record<string, z.ZodType> = schema.shape;
  return Object.fromEntries(
    fields.map(([name, text]) => [name, Object.hasOwn(known, name) ? fromUrl(known[name], text) : text]),
  );
}

/** Everything in a URL is text, and a list of one is a parameter given once. */
function fromUrl(field: z.ZodType, value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const core = coreOf(field);
  if (core instanceof z.ZodNumber && /^-?\d+(\.\d+)?$/.test(value)) return Number(value);
  if (core instanceof z.ZodBoolean && /^(true|false)$/.test(value)) return value === 'true';
  return core instanceof z.ZodArray ? [value] : value;
}
