import { addDays, utcDate } from '../../../src/modules/sites/calendar.js';
import { type GreedyCase, times } from './greed.js';
import type { Seat } from './visitor.js';

export const HARD_VARIANT = 'penelopes-web';
/** Deals of that variant which take seconds to decide. */
export const HARD_DEALS = [83, 102_028, 102_898];

export const SOLVER_CASES: Record<string, GreedyCase> = {
  hints: {
    title: '53 guests ask for hints on ten games each of one hard deal',
    async prepare(greedy) {
      const seats: Seat[] = [];
      for (let guest = 0; guest < 53; guest++) {
        const headers = await greedy.guest();
        seats.push(
          ...(await Promise.all(times(10, () => greedy.game(headers, HARD_VARIANT, HARD_DEALS[0])))),
        );
      }
      return {
        act(round) {
          const { id, headers } = seats[round % seats.length];
          return greedy.send({ method: 'POST', path: `/v1/games/${id}/hints`, headers });
        },
      };
    },
  },

  analyses: {
    title: 'Three hard analyses',
    async prepare(greedy) {
      const deals = await Promise.all(
        HARD_DEALS.map((number) =>
          greedy.post<{ id: string }>('/v1/deals', {}, { variant: HARD_VARIANT, number }),
        ),
      );
      return {
        interval: 200,
        act: (round) =>
          greedy.send({ method: 'POST', path: `/v1/deals/${deals[round % deals.length].id}/analysis` }),
      };
    },
  },

  'hard-deals': {
    title: '100 hard winnable deals at once',
    prepare: async (greedy) => ({
      parallel: 100,
      act: () =>
        greedy.send({
          method: 'POST',
          path: '/v1/deals',
          body: { variant: HARD_VARIANT, winnable: true, difficulty: 'hard' },
        }),
    }),
  },

  archive: {
    title: '119 archive dailies at once',
    prepare: async (greedy) => ({
      parallel: 119,
      act: (round) =>
        greedy.send({
          path: `/v1/daily/${HARD_VARIANT}?date=${addDays(utcDate(Date.now()), -2 - (round % 360))}`,
        }),
    }),
  },
};
