import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { ApiError } from '../../platform/errors/api-error.js';
import { declaredAccess, enforce } from './access.js';
import type { CallerHolder } from './caller.js';
import { CallersService } from './callers.service.js';
import { preloadOfRoute } from './preload.js';

/** Holds every route and resolver to its `@Access`, and refuses one that declares none. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(private readonly callers: CallersService) {}

  async canActivate(context: ExecutionContext): Promise<true> {
    const handler = context.getHandler();
    const access = declaredAccess(handler) ?? declaredAccess(context.getClass());
    if (!access) throw new ApiError('FORBIDDEN', 'This operation does not declare who may call it.');
    if (access.level === 'public') return true;

    // GraphQL has admitted its caller already, once for the whole operation.
    if (context.getType() !== 'http') return enforce(access, context.getArgByIndex<CallerHolder>(2).caller);

    const request = context.getArgByIndex<FastifyRequest & CallerHolder>(0);
    const { lang, key } = request.query as Record<string, unknown>;
    const extras = {
      lang,
      key: access.keyInQuery ? key : undefined,
      preload: preloadOfRoute(handler, request),
    };
    request.caller = await this.callers.admit(request.headers, request.ip, extras);
    return enforce(access, request.caller);
  }
}
