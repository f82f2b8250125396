import { z } from 'zod';
import { JobStatus, Verdict } from '../jobs/jobs.dto.js';
import { CardText, Move } from '../deals/board.dto.js';
import { GameId } from '../games/games.dto.js';
import { explanationText, type Language, REASON_CODES } from '../../core/messages/index.js';
import { Id, shape } from '../../platform/api/shape.js';
import type { HintEntity } from './hint.entity.js';

export const HintId = Id.describe("The hint's id.");

export const HintReason = shape('HintReason', 'Why a hint says what it says.', {
  code: z
    .string()
    .describe(`One of ${REASON_CODES.map((code) => `\`${code}\``).join(', ')}. More may be added.`),
  card: CardText.nullable().describe('The card that the move is for, if it is for one.'),
});

export const Hint = shape('Hint', "The solver's advice on one position of a game.", {
  id: HintId,
  gameId: GameId,
  gameVersion: z.int().describe('The version of the game that the hint is about.'),
  status: JobStatus.describe('How far the job has got.'),
  verdict: Verdict.nullable().describe('Null until the job is done.'),
  move: Move.nullable().describe('If `winnable`, the start of a winning line. If `unknown`, a best guess.'),
  movesLeft: z
    .int()
    .nullable()
    .describe("If `winnable`, the player's moves in that line, this one included."),
  undoSteps: z
    .int()
    .nullable()
    .describe('If `unwinnable`, how many undos reach the latest position proved winnable. Null if none is.'),
  explanation: z.string().nullable().describe('One sentence for the player, in the language of `lang`.'),
  reason: HintReason.nullable().describe('What `explanation` says, for a client that words it itself.'),
});
export type Hint = z.infer<typeof Hint>;

export function toHint(row: Omit<HintEntity, 'createdAt'>, language: Language): Hint {
  const { id, gameId, gameVersion, status, verdict, move, movesLeft, undoSteps, reasoning } = row;
  const explanation = reasoning && explanationText(language, reasoning);
  const reason = reasoning && { code: reasoning.code, card: reasoning.card };
  return { id, gameId, gameVersion, status, verdict, move, movesLeft, undoSteps, explanation, reason };
}
