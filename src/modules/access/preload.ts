import { applyDecorators, SetMetadata } from '@nestjs/common';
import { Extensions } from '@nestjs/graphql';
import type { FastifyRequest } from 'fastify';
import { type DocumentNode, getOperationAST, type GraphQLSchema, Kind, valueFromASTUntyped } from 'graphql';
import { isUuid } from '../../platform/api/shape.js';
import type { JoinedRead } from '../players/tokens.service.js';

type Read = JoinedRead['read'];

const PRELOAD = Symbol('preload');

/**
 * Reads the row that a route's `:id` or a mutation's `gameId` names in the same statement as the token, which saves
 * a round trip. It arrives as `caller.preloaded`, with no check of whose it is.
 */
export function Preload(read: Read): MethodDecorator {
  return applyDecorators(SetMetadata(PRELOAD, read), Extensions({ preload: read }));
}

export function preloadOfRoute(handler: object, { params }: FastifyRequest): JoinedRead | undefined {
  return joinedRead(Reflect.getMetadata(PRELOAD, handler), (params as { id?: string }).id);
}

/** Only for a document of one field, since a second mutation would be handed a stale row, or another game's. */
export function preloadOfMutation(
  schema: GraphQLSchema,
  document: DocumentNode,
  variables?: Record<string, unknown> | null,
): JoinedRead | undefined {
  const [field, second] = getOperationAST(document)?.selectionSet.selections ?? [];
  if (field?.kind !== Kind.FIELD || second) return undefined;
  const read = schema.getMutationType()!.getFields()[field.name.value]?.extensions.preload;
  const id = field.arguments?.find(({ name }) => name.value === 'gameId');
  return joinedRead(read as Read | undefined, id && valueFromASTUntyped(id.value, variables));
}

function joinedRead(read: Read | undefined, id: unknown): JoinedRead | undefined {
  return read && typeof id === 'string' && isUuid(id) ? { read, id } : undefined;
}
