// What /docs fills in. test/api/examples.slow.ts sends each in the order of the page, as a new reader would.
import { numberedDeal } from '../../core/families/play.js';
import { VARIANTS } from '../../core/families/variants.js';
import { dealByNumber } from '../../modules/deals/deal-rows.js';

/** /docs gives each reader their own in place of these, since a username can be taken only once. */
export const EXAMPLE_ACCOUNT = { username: 'example-player', password: 'example-password' };

/** It can be won, and a click on its 8S is legal again and again. */
export const EXAMPLE_DEAL = { variant: 'streets-and-alleys', number: 4 } as const;
const MOVE = { card: '8S' };

/** The JSON body of each operation that takes one, by the operation's id. */
export const EXAMPLE_BODIES: Record<string, object> = {
  createPlayer: { displayName: 'Ada' },
  register: EXAMPLE_ACCOUNT,
  login: EXAMPLE_ACCOUNT,
  changePassword: { current: EXAMPLE_ACCOUNT.password, password: `new-${EXAMPLE_ACCOUNT.password}` },
  updatePlayer: { displayName: 'Ada L.' },

  createDeal: EXAMPLE_DEAL,
  createSurvey: { variant: EXAMPLE_DEAL.variant, numberFrom: 1, numberTo: 10 },

  createGame: EXAMPLE_DEAL,
  updateGame: { settings: { autoComplete: true } },
  playMove: MOVE,
  playMoves: { moves: [MOVE, MOVE] },
  undo: { steps: 1 },
  redo: { steps: 1 },
  restart: {},
  voidGame: { reason: 'A line pasted from a solver' },
  reinstateGame: { reason: 'Checked, and fair' },
  createTrial: { dealId: dealByNumber(EXAMPLE_DEAL.variant, EXAMPLE_DEAL.number).id },

  playDaily: {},
  scheduleDaily: {},

  createChallenge: { name: 'Weekend cup', endsAt: '2099-01-01T00:00:00Z', rounds: [{ variant: 'freecell' }] },
  updateChallenge: { hints: true },
  addEntrants: { externalIds: ['user-1'] },
  removeEntrants: { externalIds: ['user-1'] },
  playRound: {},

  createWebhook: { url: 'https://example.com/castellan', events: ['game.won'] },
  updateWebhook: { events: ['game.won', 'game.voided'] },
  rotateWebhookSecret: { graceHours: 24 },

  setBlockedWords: { words: ['admin', 'daily planet'] },
  createKey: { name: 'Puzzles editor', scopes: ['schedule', 'stats'] },
};

export const EXAMPLE_BOARD_TEXT = VARIANTS[EXAMPLE_DEAL.variant].writeText(
  numberedDeal(VARIANTS[EXAMPLE_DEAL.variant], EXAMPLE_DEAL.number),
);

/**
 * The value of a parameter, by its name, or for one in a path, by the end of the path up to it.
 * An `{id}` that has none is the id of something that the reader has created.
 */
export const EXAMPLE_PARAMETERS: Record<string, string | number> = {
  'players/{id}': 'me',
  'deals/{number}': EXAMPLE_DEAL.number,
  'rounds/{number}': 1,
  'schedule/{date}': '2099-01-01',
  wait: 20,
};
