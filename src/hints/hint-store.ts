// A hint's reads and writes, each gathered into one statement because a player is waiting on them.
import type { EntityManager } from 'typeorm';
import type { KnownLine } from '../analysis/known-line.js';
import { proofKey } from '../analysis/proof.entity.js';
import { type Board, type Move, positionKey } from '../engine/index.js';
import { gameTopic } from '../games/game-store.js';
import { isUuid } from '../platform/api/shape.js';
import { NOTIFY_CHANNEL } from '../platform/notifications.js';
import { digest } from '../platform/secrets.js';
import type { Ownership } from '../access/caller.js';
import type { Finding, Knowledge, Question } from './findings.js';
import type { Hint } from './hints.dto.js';

export interface Dossier extends Knowledge {
  start: Board;
  /** A hint about the same version that is pending or answered. */
  earlier: Hint | null;
}

interface DossierRow extends Omit<Dossier, 'lines'> {
  followed: KnownLine | null;
  solution: Move[] | null;
  proved: KnownLine | null;
}

const HINT_COLUMNS = `h.id, h."gameId", h."gameVersion", h.status, h.verdict, h.move, h."movesLeft", h."undoSteps", h.explanation`;

const READ_DOSSIER = `
  SELECT d.board AS start, d.solution, d.verdict IS NOT DISTINCT FROM 'unwinnable' AS "isDealLost",
    (SELECT line FROM followed_lines WHERE "gameId" = $1) AS followed,
    (SELECT line FROM proofs WHERE position = $3) AS proved,
    EXISTS (SELECT FROM proofs WHERE position = $3 AND line IS NULL) AS "isPositionLost",
    (SELECT to_json(earlier) FROM (
      SELECT ${HINT_COLUMNS} FROM hints h WHERE "gameId" = $1 AND "gameVersion" = $2 AND status <> 'failed' LIMIT 1
    ) earlier) AS earlier
  FROM deals d WHERE d.id = (SELECT "dealId" FROM games WHERE id = $1)`;

const SAVE_HINT = `
  INSERT INTO hints SELECT * FROM json_populate_record(null::hints, $1)
  ON CONFLICT (id) DO UPDATE SET status = excluded.status, verdict = excluded.verdict, move = excluded.move,
    "movesLeft" = excluded."movesLeft", "undoSteps" = excluded."undoSteps", explanation = excluded.explanation`;

// A won game is final, so an answer that arrives after the win does not make it assisted.
const SAVE_ANSWER = `
  WITH hint AS (${SAVE_HINT}),
  followed AS (
    INSERT INTO followed_lines AS f ("gameId", "gameVersion", line) SELECT $2, $3, $4 WHERE $4::json IS NOT NULL
    ON CONFLICT ("gameId") DO UPDATE SET "gameVersion" = $3, line = $4 WHERE f."gameVersion" <= $3
  ), first_time AS (
    INSERT INTO hinted_positions ("gameId", "positionHash") VALUES ($2, $5) ON CONFLICT DO NOTHING RETURNING 1
  )
  UPDATE games SET "hintCount" = "hintCount" + 1, assisted = true
  WHERE id = $2 AND status <> 'won' AND EXISTS (SELECT FROM first_time)
  RETURNING CASE WHEN watched THEN pg_notify($6, $7) END`;

const SAVE_PROOF =
  'INSERT INTO proofs (position, line, "createdAt") VALUES ($1, $2, $3) ON CONFLICT DO NOTHING';

export async function findHint(tx: EntityManager, owner: Ownership, id: string): Promise<Hint | undefined> {
  if (!isUuid(id)) return undefined;
  const [[column, value]] = Object.entries(owner);
  const query = `SELECT ${HINT_COLUMNS} FROM hints h JOIN games g ON g.id = h."gameId" WHERE h.id = $1 AND g."${column}" = $2`;
  const [hint] = await tx.query<Hint[]>(query, [id, value]);
  return hint;
}

/** All that is stored about the position. Undefined if the game is gone. */
export async function readDossier(
  tx: EntityManager,
  hint: Hint,
  question: Question,
): Promise<Dossier | undefined> {
  const parameters = [hint.gameId, hint.gameVersion, proofKey(question.variant, question.board)];
  const [row] = await tx.query<DossierRow[]>(READ_DOSSIER, parameters);
  if (!row) return undefined;
  const { followed, solution, proved, ...facts } = row;
  const lines = [followed, solution && { board: row.start, moves: solution }, proved];
  return { ...facts, lines: lines.filter((line) => line !== null) };
}

export async function saveQuestion(tx: EntityManager, hint: Hint, now: Date): Promise<void> {
  await tx.query(SAVE_HINT, [JSON.stringify({ ...hint, createdAt: now })]);
}

/** Call it with the game's row locked, which keeps the order of locks the same everywhere. */
export async function saveAnswer(
  tx: EntityManager,
  asked: Hint,
  question: Question,
  { answer, line }: Finding,
  now: Date,
): Promise<Hint> {
  const hint: Hint = { ...asked, ...answer, status: 'done' };
  await tx.query(SAVE_ANSWER, [
    JSON.stringify({ ...hint, createdAt: now }),
    hint.gameId,
    hint.gameVersion,
    line ? JSON.stringify(line) : null,
    digest(positionKey(question.board)),
    NOTIFY_CHANNEL,
    gameTopic(hint.gameId),
  ]);
  return hint;
}

/** `moves` is the winning line, or null for a position proved lost. */
export async function saveProof(
  tx: EntityManager,
  question: Question,
  moves: Move[] | null,
  now: Date,
): Promise<void> {
  const { variant, board } = question;
  await tx.query(SAVE_PROOF, [proofKey(variant, board), moves && JSON.stringify({ board, moves }), now]);
}
