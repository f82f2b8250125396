import { z } from 'zod';
import { CardText, Move } from '../deals/board.dto.js';
import { GameId } from '../games/games.dto.js';
import { JobStatus, Verdict } from '../jobs/jobs.dto.js';
import { Id, shape } from '../../platform/api/shape.js';
import type { ReviewEntity } from './review.entity.js';

export const ReviewId = Id.describe("The review's id.");

const HiddenCards = shape('HiddenCards', "The cards that a deal's board only counts.", {
  faceDown: z.array(z.array(CardText)).describe('The face-down cards under each column, buried card first.'),
  stock: z.array(CardText).describe('The stock, with its next card first.'),
});

export const Review = shape(
  'Review',
  "What the solver proved about a game. A ply is one of the player's moves, from 1.",
  {
    id: ReviewId,
    gameId: GameId,
    gameVersion: z.int().describe('The version of the game that the review is about.'),
    status: JobStatus.describe('How far the job has got.'),
    verdict: Verdict.nullable().describe('Of the deal. Null until the job is done.'),
    par: z
      .int()
      .nullable()
      .describe("The deal's par: the length of its solution, to compare with `rankedMoves`."),
    losingPly: z
      .int()
      .nullable()
      .describe('The ply before which the game was proved winnable, and after which it was proved lost.'),
    better: Move.nullable().describe('A move in place of the losing one that keeps the win.'),
    needlessPlies: z
      .array(z.int())
      .describe('In a won game, plies that can all be left out: the rest still wins.'),
    bestLine: z
      .array(Move)
      .nullable()
      .describe("The deal's solution, as the player's moves under the game's settings."),
    hiddenCards: HiddenCards.nullable().describe(
      "With the deal's board, every card, so that a line can be replayed. Null in the open games, and until the job is done.",
    ),
  },
);
export type Review = z.infer<typeof Review>;

const NO_FINDINGS = {
  verdict: null,
  par: null,
  losingPly: null,
  better: null,
  needlessPlies: [],
  bestLine: null,
  hiddenCards: null,
};

export function toReview({ id, gameId, gameVersion, status, findings }: ReviewEntity): Review {
  return { id, gameId, gameVersion, status, ...NO_FINDINGS, ...findings };
}
