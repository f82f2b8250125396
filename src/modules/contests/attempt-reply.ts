import type { FastifyReply } from 'fastify';
import { Game } from '../games/games.dto.js';
import type { OperationDocs } from '../../platform/api/operation.js';
import type { Attempt } from './attempts.service.js';

export const ATTEMPT_ANSWERS: OperationDocs['answers'] = {
  200: ['The game that the player has already.', Game],
  201: ['A new game.', Game],
};

export function replyWithAttempt(reply: FastifyReply, { game, isNew }: Attempt): Game {
  reply.status(isNew ? 201 : 200);
  return game;
}
