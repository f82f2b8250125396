// Every request with a token starts with this read, so it is prepared, and the requests that arrive together share one.
import DataLoader from 'dataloader';
import type { EntityManager } from 'typeorm';
import { prepared, type Statement } from '../../platform/database/statements.js';
import type { Player } from './players.dto.js';

/** A token's hash, and the id of a row to read with it. */
export interface HolderQuestion {
  hash: string;
  id?: string;
}

/** The other columns are those of the joined row, whose `id` is null if there is none. */
export interface HolderRow {
  ordinal: number;
  holder: Player & { siteId: string; expiresAt: string };
  id?: string | null;
}

export type HolderRead = Statement<HolderRow, { questions: string }>;

const MOST_AT_ONCE = 100;

// JSON and not arrays, whose known length would have Postgres plan each call anew. Each LIMIT keeps a look-up by key.
const HOLDERS = `
  json_to_recordset(:questions) AS asked (ordinal int, hash text, id uuid) CROSS JOIN LATERAL (
    SELECT p.id, p.kind, p."displayName", p."externalId", p.banned, p."nameLocked", p."siteId", t."expiresAt"
    FROM tokens t JOIN players p ON p.id = t."playerId" WHERE t.hash = asked.hash LIMIT 1
  ) h`;

export const HOLDER_ALONE: HolderRead = prepared(
  'find-holders',
  `SELECT ordinal, to_json(h) AS holder FROM ${HOLDERS}`,
);

/** Also reads `columns`, among them `id`, from the row of `table` that has the question's id. */
export function withTokenHolder(table: string, columns: string): HolderRead {
  return prepared(
    `find-holders-and-${table}`,
    `SELECT ordinal, to_json(h) AS holder, joined.* FROM ${HOLDERS}
    LEFT JOIN LATERAL (SELECT ${columns} FROM ${table} WHERE id = asked.id LIMIT 1) joined ON true`,
  );
}

export type HolderLoader = DataLoader<HolderQuestion, HolderRow | undefined>;

/** Nothing is cached, and each statement starts after its requests arrived, so a revoked token fails at once. */
export function holderLoader(manager: EntityManager, read: HolderRead): HolderLoader {
  const readAll = async (questions: readonly HolderQuestion[]): Promise<(HolderRow | undefined)[]> => {
    const numbered = questions.map(({ hash, id }, ordinal) => ({ ordinal, hash, id }));
    const rows = await read(manager, { questions: JSON.stringify(numbered) });
    return numbered.map(({ ordinal }) => rows.find((row) => row.ordinal === ordinal));
  };
  // `setImmediate` runs once the event loop has read every socket that is ready.
  return new DataLoader(readAll, {
    cache: false,
    maxBatchSize: MOST_AT_ONCE,
    batchScheduleFn: (dispatch) => setImmediate(dispatch),
  });
}
