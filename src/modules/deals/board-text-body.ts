import { applyDecorators } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import { ApiExtension } from '@nestjs/swagger';

/** Marks an operation until the document's builder has added the second kind of body to it. */
export const TAKES_BOARD_TEXT = 'x-takes-board-text';

/** The route's body may be board text instead of JSON, with the variant in the query. */
export function TakesBoardText(): MethodDecorator {
  return applyDecorators(RouteConfig({ takesBoardText: true }), ApiExtension(TAKES_BOARD_TEXT, true));
}
