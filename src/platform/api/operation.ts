import { applyDecorators, HttpCode, UseGuards } from '@nestjs/common';
import { ApiHeader, ApiOperation, ApiResponse } from '@nestjs/swagger';
import type { z } from 'zod';
import { NO_BODY, takesBody } from './no-body.guard.js';

/** The body is a JSON shape, or the media type of a text. */
type Answer = [description: string, body?: z.ZodType | `${string}/${string}`];

export interface OperationDocs {
  id: string;
  summary: string;
  description?: string;
  /** By status. The lowest is sent unless the handler sets another. */
  answers: Record<number, Answer>;
  /** Whether it honours `Idempotency-Key`. */
  idempotent?: boolean;
}

const IDEMPOTENCY_KEY = ApiHeader({
  name: 'Idempotency-Key',
  description: 'Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource.',
  schema: { type: 'string', maxLength: 255 },
});

const RefuseUndeclaredBody: MethodDecorator = (controller, method, descriptor) => {
  if (!takesBody(controller, method)) UseGuards(NO_BODY)(controller, method, descriptor);
};

/** Swagger's decorators for one route, its usual status, and the refusal of a body that it does not read. */
export function Operation({ id, summary, description, answers, idempotent }: OperationDocs): MethodDecorator {
  return applyDecorators(
    HttpCode(Number(Object.keys(answers)[0])),
    RefuseUndeclaredBody,
    ApiOperation({ operationId: id, summary, description }),
    ...Object.entries(answers).map(([status, answer]) => describeAnswer(Number(status), answer)),
    ...(idempotent ? [IDEMPOTENCY_KEY] : []),
  );
}

function describeAnswer(status: number, [description, body]: Answer): MethodDecorator {
  if (typeof body !== 'string') return ApiResponse({ status, description, standardSchema: body });
  return ApiResponse({ status, description, content: { [body]: { schema: { type: 'string' } } } });
}
