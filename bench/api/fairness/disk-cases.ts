import type pg from 'pg';
import { readSettings } from '../../../src/platform/settings.js';
import { SHUTTLE } from '../measure.js';
import { type GreedyCase, times } from './greed.js';
import { isSuccess, type Seat } from './visitor.js';

async function figure(sql: pg.Pool, query: string): Promise<number> {
  return Number((await sql.query({ text: query, rowMode: 'array' })).rows[0][0]);
}

export const DISK_CASES: Record<string, GreedyCase> = {
  batches: {
    title: 'Batches of 1,000 moves',
    async prepare(greedy, sql) {
      const size = (): Promise<number> => figure(sql, 'SELECT pg_database_size(current_database())');
      const before = await size();
      const headers = await greedy.guest();
      const body = { moves: times(1000, () => SHUTTLE) };
      let seat: Seat;
      let played = 0;
      return {
        async act(round) {
          if (round % 10 === 0) seat = await greedy.game(headers);
          const { outcome } = await greedy.send({
            method: 'POST',
            path: `/v1/games/${seat.id}/moves/batch`,
            headers,
            body,
          });
          if (isSuccess(outcome)) played += body.moves.length;
        },
        async verdict() {
          const megabytes = ((await size()) - before) / 2 ** 20;
          return { note: `${played} moves stored, and the database grew by ${megabytes.toFixed(1)} MB` };
        },
      };
    },
  },

  'new-deals': {
    title: 'GETs of new deal numbers',
    async prepare(greedy, sql) {
      const firstNumber = 1_000_000;
      const stored = `SELECT count(*) FROM deals WHERE variant = 'fastness' AND number - ${firstNumber} BETWEEN 0 AND 99999`;
      return {
        act: (round) => greedy.send({ path: `/v1/variants/fastness/deals/${firstNumber + round}` }),
        async verdict() {
          const rows = await figure(sql, stored);
          const quota = readSettings({}).QUOTA_GAMES;
          return { note: `${rows} deals stored, of the ${quota} a day allowed` };
        },
      };
    },
  },
};
