// The statements on the path of a move. They are written by hand because every request pays for them.
import { type EntityManager, getMetadataArgsStorage } from 'typeorm';
import type { Move } from '../engine/index.js';
import { isUuid } from '../platform/api/shape.js';
import { prepared } from '../platform/database/prepared.js';
import { notFound } from '../platform/errors/api-error.js';
import { EVENTS_CHANNEL } from '../platform/events.js';
import type { Change } from './changes.js';
import { GameEntity } from './game.entity.js';

const COLUMNS = getMetadataArgsStorage()
  .filterColumns(GameEntity)
  .map(({ propertyName }) => `"${propertyName}"`);
const LOAD = `SELECT ${COLUMNS.join(', ')} FROM games WHERE id = $1`;

// One statement, so it needs no transaction. If the version has moved on, it does nothing.
const SAVE = `
  WITH saved AS (
    UPDATE games SET version = version + 1, status = $3, board = $4, "lastMoves" = $5, "moveCount" = $6,
      "logLength" = $7, "undoCount" = $8, autoplay = $9, "autoComplete" = $10, "rankedMoves" = $11,
      "finishedAt" = $12, milliseconds = $13, ranked = $14
    WHERE id = $1 AND version = $2 RETURNING watched
  ), logged AS (
    INSERT INTO game_moves SELECT m.* FROM saved, json_populate_recordset(null::game_moves, $15) m
    ON CONFLICT ("gameId", ply) DO UPDATE SET card = excluded.card, "from" = excluded."from", "to" = excluded."to",
      count = excluded.count, automatic = excluded.automatic
  )
  SELECT CASE WHEN watched THEN pg_notify($16, $17) END FROM saved`;

const READ_LOG = `
  SELECT card, "from", "to", count FROM game_moves WHERE "gameId" = $1 AND ply > $2 AND ply <= $3 ORDER BY ply`;

const load = prepared<GameEntity>('load-game', LOAD);
const save = prepared<object>('save-game', SAVE);

export function gameTopic(id: string): string {
  return `game:${id}`;
}

export async function loadGame(tx: EntityManager, id: string): Promise<GameEntity | undefined> {
  return isUuid(id) ? (await load(tx, [id]))[0] : undefined;
}

/** No move can land until `tx` ends. */
export async function lockGame(tx: EntityManager, id: string): Promise<GameEntity | undefined> {
  return isUuid(id) ? (await tx.query<GameEntity[]>(`${LOAD} FOR NO KEY UPDATE`, [id]))[0] : undefined;
}

export function ownedBy(playerId: string, game: GameEntity | undefined): GameEntity {
  if (game?.playerId !== playerId) throw notFound('game');
  return game;
}

/** Returns the game as saved, or null if another change to `before` got there first. */
export async function saveChange(
  tx: EntityManager,
  before: GameEntity,
  change: Change,
  now: Date,
): Promise<GameEntity | null> {
  const game = {
    ...change.game,
    version: before.version + 1,
    ...(change.game.status === 'won' && finish(before, now)),
  };
  const rows = change.logged.map((move, index) => ({
    gameId: game.id,
    ply: before.moveCount + index + 1,
    ...move,
  }));
  const [saved] = await save(tx, [
    game.id,
    before.version,
    game.status,
    JSON.stringify(game.board),
    JSON.stringify(game.lastMoves),
    game.moveCount,
    game.logLength,
    game.undoCount,
    game.autoplay,
    game.autoComplete,
    game.rankedMoves,
    game.finishedAt,
    game.milliseconds,
    game.ranked,
    JSON.stringify(rows),
    EVENTS_CHANNEL,
    gameTopic(game.id),
  ]);
  return saved ? game : null;
}

function finish({ startedAt, rankedUntil }: GameEntity, now: Date): Partial<GameEntity> {
  const milliseconds = Math.max(0, now.getTime() - startedAt.getTime());
  return { finishedAt: now, milliseconds, ranked: rankedUntil !== null && now < rankedUntil };
}

/** The logged moves after ply `after`, up to and including ply `upTo`. */
export function readLog(tx: EntityManager, gameId: string, after: number, upTo: number): Promise<Move[]> {
  return tx.query(READ_LOG, [gameId, after, upTo]);
}
