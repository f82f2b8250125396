// Decorators that validate a REST request and describe it in the OpenAPI document, from the same schemas.
import {
  applyDecorators,
  createParamDecorator,
  Delete,
  type ExecutionContext,
  Get,
  HttpCode,
  Patch,
  Post,
} from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import {
  ApiBody,
  ApiExtension,
  ApiHeader,
  ApiOperation,
  ApiParam,
  ApiQuery,
  ApiResponse,
} from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Problem } from '../errors/problem.js';
import { jsonSchemaOf } from './json-schema.js';
import { coreOf, validate } from './shape.js';

/** Marks an operation until the document's builder has added the second kind of body to it. */
export const TAKES_BOARD_TEXT = 'x-takes-board-text';

const METHODS = { GET: Get, POST: Post, PATCH: Patch, DELETE: Delete };

/** Who may call an operation, as OpenAPI security requirements. The services do the enforcing. */
const SECURITY: Record<'anyone' | 'player' | 'owner', Record<string, string[]>[]> = {
  anyone: [{}, { apiKey: [] }, { token: [] }],
  player: [{ token: [] }],
  owner: [{ token: [] }, { apiKey: [] }],
};

type Answer = [description: string, body?: z.ZodType | 'text/plain' | 'image/svg+xml'];

export interface Operation {
  id: string;
  summary: string;
  description?: string;
  /** `owner` is the player, or their site with its secret key. */
  access: keyof typeof SECURITY;
  /** By status. The lowest is sent unless the handler sets another. */
  answers: Record<number, Answer>;
  /** Whether it honours `Idempotency-Key`. */
  idempotent?: boolean;
  /** Whether the body may be board text, with the variant in the query. */
  takesBoardText?: boolean;
}

export function Route(method: keyof typeof METHODS, path: string, operation: Operation): MethodDecorator {
  const { id, summary, description, access, answers, idempotent, takesBoardText } = operation;
  const problem = { 'application/problem+json': { schema: jsonSchemaOf(Problem) } };
  const retryAfter = { 'Retry-After': { description: 'Seconds to wait.', schema: { type: 'integer' } } };
  const idempotencyKey = ApiHeader({
    name: 'Idempotency-Key',
    description:
      'Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource.',
    schema: { type: 'string', maxLength: 255 },
  });
  return applyDecorators(
    METHODS[method](`v1${path}`),
    HttpCode(Number(Object.keys(answers)[0])),
    ApiOperation({ operationId: id, summary, description, security: SECURITY[access] }),
    ...Object.entries(answers).map(([status, [description, body]]) =>
      ApiResponse({ status: Number(status), description, content: contentOf(body) }),
    ),
    ApiResponse({ status: '4XX', description: 'Refused.', content: problem, headers: retryAfter }),
    ApiResponse({ status: '5XX', description: 'Not served.', content: problem, headers: retryAfter }),
    ...(idempotent ? [idempotencyKey] : []),
    ...(takesBoardText ? [RouteConfig({ takesBoardText }), ApiExtension(TAKES_BOARD_TEXT, true)] : []),
  );
}

/** The request's body. A request with none is the same as one with `{}`. */
export function Body(schema: z.ZodType): ParameterDecorator {
  const required = !schema.safeParse({}).success;
  const docs = [ApiBody({ schema: jsonSchemaOf(schema), required })];
  return parameter(docs, ({ body }) => validate(schema, body === undefined ? {} : body, 'body'));
}

export function Query(schema: z.ZodObject): ParameterDecorator {
  const fields = Object.entries<z.ZodType>(schema.shape);
  const docs = fields.map(([name, field]) => ApiQuery({ name, ...describeParameter(field) }));
  return parameter(docs, (request) => {
    const query = { ...(request.query as Record<string, unknown>) };
    for (const [name, field] of fields) if (name in query) query[name] = fromUrl(field, query[name]);
    return validate(schema, query, 'query');
  });
}

export function Path(name: string, schema: z.ZodType): ParameterDecorator {
  const docs = [ApiParam({ name, ...describeParameter(schema) })];
  return parameter(docs, ({ params }) =>
    validate(schema, fromUrl(schema, (params as Record<string, string>)[name]), name),
  );
}

function parameter(docs: MethodDecorator[], read: (request: FastifyRequest) => unknown): ParameterDecorator {
  const inject = createParamDecorator((_: unknown, context: ExecutionContext) =>
    read(context.getArgByIndex(0)),
  );
  return (target, method, index) => {
    inject()(target, method, index);
    for (const doc of docs) doc(target, method!, Object.getOwnPropertyDescriptor(target, method!)!);
  };
}

function describeParameter(field: z.ZodType): { description?: string; required: boolean; schema: object } {
  const { description, ...schema } = jsonSchemaOf(field) as { description?: string };
  return { description, required: !field.safeParse(undefined).success, schema };
}

/** Everything in a URL is text, so numbers are converted before they are checked. */
function fromUrl(field: z.ZodType, value: unknown): unknown {
  const isNumeric = typeof value === 'string' && /^-?\d+(\.\d+)?$/.test(value);
  return isNumeric && coreOf(field) instanceof z.ZodNumber ? Number(value) : value;
}

function contentOf(body: Answer[1]): Record<string, { schema: object }> | undefined {
  if (typeof body === 'string') return { [body]: { schema: { type: 'string' } } };
  return body && { 'application/json': { schema: jsonSchemaOf(body) } };
}
