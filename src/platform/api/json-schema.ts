import { z } from 'zod';

/** Every named schema that `jsonSchemaOf` has met, for the OpenAPI document's components. */
export const components: Record<string, object> = {};

/** The JSON Schema of `schema`, with named shapes as references into `components`. */
export function jsonSchemaOf(schema: z.ZodType): object {
  // Wrapped in an array, so that a named schema becomes a reference even at the top.
  const converted = z.toJSONSchema(z.array(schema), { io: 'input', override: dropNoise });
  const { items, $defs } = JSON.parse(
    JSON.stringify(converted).replaceAll('#/$defs/', '#/components/schemas/'),
  );
  Object.assign(components, $defs);
  return items;
}

function dropNoise({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  if (jsonSchema.format) delete jsonSchema.pattern;
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
  delete jsonSchema.id;
}
