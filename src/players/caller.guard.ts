import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { CallerHolder } from './caller.js';
import { CallersService } from './callers.service.js';

/** Names the caller of every REST route. GraphQL does the same once an operation, in its context. */
@Injectable()
export class CallerGuard implements CanActivate {
  constructor(private readonly callers: CallersService) {}

  canActivate(context: ExecutionContext): boolean | Promise<boolean> {
    if (context.getType() !== 'http') return true;
    const request = context.getArgByIndex<FastifyRequest & CallerHolder>(0);
    return !request.routeOptions.url?.startsWith('/v1/') || this.admit(request);
  }

  private async admit(request: FastifyRequest & CallerHolder): Promise<true> {
    request.caller = await this.callers.admit(request.headers, request.ip);
    return true;
  }
}
