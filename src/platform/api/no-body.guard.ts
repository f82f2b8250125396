import type { CanActivate, ExecutionContext } from '@nestjs/common';
import { ROUTE_ARGS_METADATA } from '@nestjs/common/constants.js';
import { RouteParamtypes } from '@nestjs/common/enums/route-paramtypes.enum.js';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { invalidInput } from './shape.js';

const NoFields = z.strictObject({}).nullish();

/** For a route with no `@Body`, which would otherwise ignore the fields that it is sent. */
export const NO_BODY: CanActivate = {
  canActivate(context: ExecutionContext): true {
    const { error } = NoFields.safeParse(context.switchToHttp().getRequest<FastifyRequest>().body);
    if (error) throw invalidInput(error.issues, 'body');
    return true;
  },
};

export function takesBody(controller: object, method: string | symbol): boolean {
  const parameters: object = Reflect.getMetadata(ROUTE_ARGS_METADATA, controller.constructor, method) ?? {};
  return Object.keys(parameters).some((key) => key.startsWith(`${RouteParamtypes.BODY}:`));
}
