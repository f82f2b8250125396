// The statements on the path of a move. They are written by hand, and prepared, because every move pays for them.
import { type EntityManager, getMetadataArgsStorage } from 'typeorm';
import { recordKeySql, type RequestKey } from '../access/idempotency.js';
import { isUuid } from '../../platform/api/shape.js';
import { prepared, statement } from '../../platform/database/statements.js';
import { notFound } from '../../platform/errors/api-error.js';
import { NOTIFY_CHANNEL } from '../../platform/notifications.js';
import { withTokenHolder } from '../players/token-holders.js';
import type { Change } from './changes.js';
import { GameEntity } from './game.entity.js';
import { type LoggedGame, type LogWrite, writeLog } from './move-log.js';
import { BYTES_PER_ENTRY, packMoves } from './packed-moves.js';
import { BYTES_PER_TIME } from './packed-times.js';

const COLUMNS = getMetadataArgsStorage()
  .filterColumns(GameEntity)
  .map(({ propertyName }) => `"${propertyName}"`)
  .join(', ');

const LOAD = `SELECT ${COLUMNS} FROM games WHERE id = :id`;

/** For `@Preload`. */
export const GAME_WITH_TOKEN = withTokenHolder('games', COLUMNS);

const load = prepared<GameEntity, { id: string }>('load-game', LOAD);
const lock = prepared<GameEntity, { id: string }>('lock-game', `${LOAD} FOR NO KEY UPDATE`);

// One statement, so that the two parts of a log are of one version.
const loadLogged = statement<LoggedGame, { ids: readonly string[] }>(`
  SELECT ${COLUMNS}, "archivedMoves", "archivedTimes" FROM games LEFT JOIN game_archives ON "gameId" = id WHERE id = ANY (:ids)`);

const CHANGED = [
  'version',
  'status',
  'state',
  'lastMoves',
  'moveCount',
  'undoCount',
  'lineLength',
  'revealedCount',
  'archivedLength',
  'recentMoves',
  'recentTimes',
  'autoplay',
  'autoComplete',
  'autoHome',
  'rankedMoves',
  'updatedAt',
  'finishedAt',
  'milliseconds',
] satisfies (keyof GameEntity)[];

/** A hint or a guest's sign-in changes these without a new version, so they may differ from what the request read. */
type UnversionedColumns = Pick<GameEntity, 'hintCount' | 'assisted' | 'playerId'>;

// One statement, so it needs no transaction. If the version has moved on, it does nothing.
const saveSql = (more: string): string => `
  WITH saved AS (
    UPDATE games SET ${CHANGED.map((column) => `"${column}" = :${column}`).join(', ')}
    WHERE id = :id AND version = :versionRead RETURNING id, "hintCount", assisted, "playerId", watched
  ), recorded AS (${recordKeySql('saved')}) ${more}
  SELECT "hintCount", assisted, "playerId", CASE WHEN watched THEN pg_notify('${NOTIFY_CHANNEL}', :topic) END FROM saved`;

const ARCHIVE = `, archived AS (
  INSERT INTO game_archives AS a SELECT id, :moves, :times FROM saved ON CONFLICT ("gameId") DO UPDATE
  SET "archivedMoves" = substring(a."archivedMoves" FOR :after * ${BYTES_PER_ENTRY}) || excluded."archivedMoves",
    "archivedTimes" = substring(a."archivedTimes" FOR :afterSteps * ${BYTES_PER_TIME}) || excluded."archivedTimes")`;

const save = prepared<UnversionedColumns, object>('save-game', saveSql(''));
const saveAndArchive = statement<UnversionedColumns, object>(saveSql(ARCHIVE));

export function gameTopic(id: string): string {
  return `game:${id}`;
}

export async function loadGame(tx: EntityManager, id: string): Promise<GameEntity | undefined> {
  return isUuid(id) ? (await load(tx, { id }))[0] : undefined;
}

/** No move can land until `tx` ends. */
export async function lockGame(tx: EntityManager, id: string): Promise<GameEntity | undefined> {
  return isUuid(id) ? (await lock(tx, { id }))[0] : undefined;
}

export function loadLoggedGames(tx: EntityManager, ids: readonly string[]): Promise<LoggedGame[]> {
  return loadLogged(tx, { ids });
}

/** A long game is read again for its archive, so unless it is locked the result may be of a later version. */
export async function withLog(tx: EntityManager, game: GameEntity): Promise<LoggedGame> {
  if (game.archivedLength === 0) return game;
  return ownedBy(game.playerId, (await loadLoggedGames(tx, [game.id]))[0]);
}

export function ownedBy<Game extends GameEntity>(playerId: string, game: Game | undefined): Game {
  if (game?.playerId !== playerId) throw notFound('game');
  return game;
}

/** Returns the game as saved, or null if another change to `before` got there first. */
export async function saveChange(
  tx: EntityManager,
  before: GameEntity,
  change: Change,
  now: Date,
  key: RequestKey | null = null,
): Promise<GameEntity | null> {
  const { overflow, ...log }: Partial<LogWrite> = change.isLogged
    ? writeLog(before, change.moves, change.times ?? timesOfRequest(before, change, now))
    : {};
  const game: GameEntity = {
    ...change.game,
    ...log,
    ...(change.game.status === 'won' && finish(before, now)),
    version: before.version + 1,
    lastMoves: packMoves(change.moves),
    updatedAt: now,
  };
  const values = { ...game, ...key, ...overflow, versionRead: before.version, topic: gameTopic(game.id) };
  const [saved] = await (overflow ? saveAndArchive : save)(tx, values);
  if (!saved) return null;
  const { hintCount, assisted, playerId } = saved;
  return Object.assign(game, { hintCount, assisted, playerId });
}

/** A request's first move has the time since the player's last action. It is never 0, which marks the others. */
function timesOfRequest({ moveCount, updatedAt }: GameEntity, { game }: Change, now: Date): number[] {
  const elapsed = Math.max(1, now.getTime() - updatedAt.getTime());
  return Array.from({ length: game.moveCount - moveCount }, (_, index) => (index === 0 ? elapsed : 0));
}

function finish({ startedAt }: GameEntity, now: Date): Partial<GameEntity> {
  const milliseconds = Math.max(0, now.getTime() - startedAt.getTime());
  return { finishedAt: now, milliseconds };
}
