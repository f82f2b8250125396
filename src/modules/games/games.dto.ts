import { z } from 'zod';
import type { Signal } from '../../core/fair-play/signals.js';
import { Difficulty } from '../jobs/jobs.dto.js';
import { Board, CardInput, CardText, moveFields, PileText } from '../deals/board.dto.js';
import { VariantId } from '../variants/variants.dto.js';
import { DealId, dealSourceFields } from '../deals/deals.dto.js';
import { CalendarDate, choice, Id, input, isUuid, shape, Time } from '../../platform/api/shape.js';
import { ExternalId } from '../players/players.dto.js';
import { GAME_LIMITS } from './limits.js';

export const GameId = Id.describe("The game's id.");

export const GameStatus = choice('GameStatus', 'Where a game stands.', {
  playing: 'There is a move to make.',
  stuck:
    'No move is left, or none but going round the stock. The game can still be undone, restarted and hinted.',
  won: 'The table is cleared. A won game is final.',
});
export type GameStatus = z.infer<typeof GameStatus>;

const LegalMove = shape('LegalMove', 'A move that can be played now.', {
  ...moveFields,
  click: z.boolean().describe('Whether clicking the card plays this move.'),
});

const revealedFields = {
  card: CardText.describe('The card.'),
  pile: PileText.describe('Where it lay when it was turned up.'),
};

export const PlayedMove = shape('PlayedMove', 'A move that was played.', {
  ...moveFields,
  automatic: z.boolean().describe('Whether the rules, auto home or auto complete played it.'),
  revealed: z
    .array(shape('Revealed', 'A card that a move turned face up.', revealedFields))
    .describe('The cards that it turned face up, in order.'),
  elapsedMs: z
    .int()
    .nullish()
    .describe(
      "For the site, in a list of moves: the time since the player's action before it, by the server's clock. It is 0 for an automatic move and for all but the first of a batch, and null outside a contest.",
    ),
});
export type PlayedMove = z.infer<typeof PlayedMove>;

const settingsFields = {
  autoplay: z.boolean().describe('Whether a move with no destination, a click, is allowed.'),
  autoComplete: z
    .boolean()
    .describe('Whether the cards go home by themselves once none lies on a lower one.'),
  autoHome: z.boolean().describe('Whether each safe card goes home by itself after a move.'),
};

export const SettingsInput = input(
  'GameSettingsInput',
  'The playing aids to set. `autoHome` starts switched off, and the others on.',
  z.object(settingsFields).partial().shape,
);
export type SettingsInput = z.infer<typeof SettingsInput>;

const SIGNAL_MEANINGS = {
  batched: 'Most moves came several to a request, which the widget never does.',
  even_pace: 'Most of the game went by at one beat.',
  solver_line: 'It is mostly a line that our solver gives.',
  too_fast: 'It took under 0.2 s a move. It ranks as assisted until the site reinstates it.',
} satisfies Record<Signal, string>;

const GameSignal = choice('Signal', "Evidence that a win was not a person's own play.", SIGNAL_MEANINGS);
const SignalFilter = choice('SignalFilter', 'A signal to look for.', {
  ...SIGNAL_MEANINGS,
  any: 'Any of them.',
});

export const Assisted = z
  .boolean()
  .describe('Whether it took a hint, or was won in under 0.2 s a move and has not been reinstated.');

const GameDaily = shape('GameDaily', 'What makes a game a daily one.', {
  date: CalendarDate.describe("The board's date."),
  ranked: z
    .boolean()
    .describe(
      "Whether it counts: started and won on that date in the site's time zone, a member's by then, not voided, and its player not banned.",
    ),
  assisted: Assisted,
});

const GameChallenge = shape('GameChallenge', 'What makes a game a round of a challenge.', {
  id: Id.describe("The challenge's id."),
  round: z.int().describe("The round's number, from 1."),
  ranked: z
    .boolean()
    .describe('Whether it counts: won before the challenge ended, not voided, and its player not banned.'),
  assisted: Assisted,
});

const GamePuzzle = shape('GamePuzzle', 'What makes a game a puzzle.', {
  target: z.int().describe('The moves to win it in. No win is shorter.'),
  met: z.boolean().describe('Whether it is won, with no more `rankedMoves` than that.'),
});

export const Game = shape('Game', "One player's play of one deal.", {
  id: GameId,
  variant: VariantId,
  dealId: DealId,
  dealNumber: z.int().nullable().describe('Null for an imported or secretly shuffled board.'),
  difficulty: Difficulty.nullable().describe("The deal's difficulty, if it was known when the game began."),
  playerId: Id.describe("The player's id."),
  externalId: z.string().nullable().describe("The site's own id for the player."),
  displayName: z.string().nullish().describe("For the site: the player's name. It is plain text."),
  status: GameStatus.describe('Where the game stands.'),
  version: z.int().describe('Rises with every change.'),
  board: Board.describe('The cards as the player sees them now.'),
  score: z.int().nullable().describe('In Klondike and Spider. Null in the other games.'),
  daily: GameDaily.nullable().describe('Set for a game of the daily board.'),
  challenge: GameChallenge.nullable().describe('Set for a game of a challenge.'),
  legalMoves: z.array(LegalMove).describe('Every move that can be played now.'),
  lastMoves: z.array(PlayedMove).describe('What the last change did, in order, for animation.'),
  moveCount: z.int().describe("The player's moves on the current line. Undo lowers it."),
  rankedMoves: z
    .int()
    .nullable()
    .describe(
      "The moves, auto home's too, up to where auto complete could take over. Null before then. In a game with a stock, undone moves count too.",
    ),
  par: z
    .int()
    .nullable()
    .describe(
      "The deal's par when the game began, and then when it was won. Null before the deal's deep search.",
    ),
  beatPar: z.boolean().describe('Whether it is won, with fewer `rankedMoves` than `par`.'),
  puzzle: GamePuzzle.nullable().describe('Set for a game of a puzzle.'),
  undoCount: z.int().describe('How many moves were undone.'),
  hintCount: z.int().describe('How many positions got a hint.'),
  canUndo: z.boolean().describe('Whether there is a move to undo.'),
  canRedo: z.boolean().describe('Whether there is an undone move to play again.'),
  voided: z.boolean().describe('Whether its site has struck it from every ranking, streak and best.'),
  signals: z.array(GameSignal).nullish().describe('For the site: set for a ranked win, voided or not.'),
  settings: shape('GameSettings', 'The playing aids.', settingsFields).describe('The playing aids.'),
  startedAt: Time.describe('When the game was created.'),
  updatedAt: Time.describe('When the player last changed it.'),
  finishedAt: Time.nullable().describe('When it was won.'),
});
export type Game = z.infer<typeof Game>;

export const GameInput = input('GameInput', 'Either `dealId`, or anything that makes a deal.', {
  dealId: DealId.optional().describe('Play this deal.'),
  variant: VariantId.optional().describe('The variant to deal. Alone, it deals at random.'),
  ...dealSourceFields,
  settings: SettingsInput.optional().describe('The playing aids.'),
});
export type GameInput = z.infer<typeof GameInput>;

export const TrialInput = input('TrialInput', 'The board to try.', {
  dealId: DealId.describe('Any deal whose solution the key may read, such as that of a coming daily board.'),
});
export type TrialInput = z.infer<typeof TrialInput>;

export const Trial = shape('Trial', 'A game that counts in no ranking, statistic, par, webhook or list.', {
  token: z.string().describe('Names a throw-away player, who can play this game and start no other.'),
  expiresAt: Time.describe('When the token expires. Use does not extend it.'),
  game: Game.describe('The game.'),
});
export type Trial = z.infer<typeof Trial>;

const expectedVersion = z
  .int()
  .min(0)
  .optional()
  .describe('Refuse with `VERSION_CONFLICT` unless the game is at this version.');

const IGNORED = 'Ignored, so that a move from the API can be sent back as it is.';

const intentFields = {
  card: CardInput.describe(
    'The card to move, with the run on it: `TD`, `10d` or `10♦`. `stock` draws, deals or redeals.',
  ),
  to: z.string().max(64).nullish().describe('The pile to move it to. Without one, the move is a click.'),
  from: z
    .string()
    .max(64)
    .nullish()
    .describe('The pile that the card is in. It is needed only to pick between twins, in Spider.'),
  count: z.int().optional().describe(IGNORED),
  click: z.boolean().optional().describe(IGNORED),
  automatic: z.boolean().optional().describe(IGNORED),
  elapsedMs: z.int().nullish().describe(IGNORED),
  revealed: z
    .array(input('RevealedInput', IGNORED, revealedFields))
    .optional()
    .describe(IGNORED),
};

export const MoveInput = input('MoveInput', 'A move to play.', { ...intentFields, expectedVersion });
export type MoveInput = z.infer<typeof MoveInput>;

export const BatchInput = input('BatchInput', 'Moves to play, all or none.', {
  moves: z
    .array(input('BatchMoveInput', 'One move of a batch.', intentFields))
    .min(1)
    .max(GAME_LIMITS.batchMoves)
    .describe('The moves, in order.'),
  shortest: z.boolean().optional().describe('Ignored, so that a solution can be sent back as it is.'),
  expectedVersion,
});
export type BatchInput = z.infer<typeof BatchInput>;

export const StepsInput = input('StepsInput', 'How far to undo or redo.', {
  steps: z.int().min(1).optional().describe('How many moves: 1 by default. More than there are means all.'),
  expectedVersion,
});
export type StepsInput = z.infer<typeof StepsInput>;

export const GameUpdateInput = input('GameUpdateInput', 'Changes to a game.', {
  settings: SettingsInput.describe('The playing aids to change.'),
  expectedVersion,
});
export type GameUpdateInput = z.infer<typeof GameUpdateInput>;

const GameOrder = choice('GameOrder', 'What a list of games is sorted by, latest first.', {
  started: 'When the game was created.',
  updated: "When the player last changed it. Only for one player's games.",
});

export const GameFilter = input('GameFilter', 'Which games to list.', {
  variant: VariantId.optional().describe('Only games of this variant.'),
  status: GameStatus.optional().describe('Only games with this status.'),
  finished: z.boolean().optional().describe('Only won games, or only those that are playing or stuck.'),
  played: z.boolean().optional().describe('Only games that have had a move, or only those that have not.'),
  externalId: ExternalId.optional().describe('Only games of this user of the site.'),
  dailyDate: CalendarDate.optional().describe("Only games of this date's daily boards."),
  challengeId: Id.refine(isUuid, "Expected a challenge's id")
    .optional()
    .describe('Only games of this challenge.'),
  finishedAfter: z.iso
    .datetime({ offset: true })
    .optional()
    .describe('Only games won after this ISO 8601 time.'),
  signal: SignalFilter.optional().describe('For the site: only ranked wins with this signal, voided or not.'),
  orderBy: GameOrder.optional().describe('`started` by default.'),
});
export type GameFilter = z.infer<typeof GameFilter>;
