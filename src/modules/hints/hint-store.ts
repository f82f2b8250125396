import { Injectable, type OnModuleInit } from '@nestjs/common';
import { type EntityManager, In, LessThan } from 'typeorm';
import type { Ownership } from '../access/caller.js';
import { keyOfPosition, type Position } from '../deals/undecided-positions.js';
import type { Move } from '../../core/cards/move.js';
import { VARIANTS } from '../../core/families/variants.js';
import type { GameEntity } from '../games/game.entity.js';
import { GameMarks } from '../games/game-marks.js';
import { isUuid } from '../../platform/api/shape.js';
import { Chores } from '../../platform/chores.js';
import { Clock, DAY } from '../../platform/clock.js';
import { prepared } from '../../platform/database/statements.js';
import { digest } from '../../platform/secrets.js';
import type { Finding, Knowledge } from './findings.js';
import { HintEntity } from './hint.entity.js';
import type { KnownLine } from '../../core/coach/known-line.js';
import { ProofEntity } from './proof.entity.js';

export type HintRow = Omit<HintEntity, 'createdAt'>;

/** What is known about a game's position, with one hint about it. */
export interface PositionRecord extends Knowledge {
  hint: HintRow | null;
}

interface RecordRow extends Omit<PositionRecord, 'lines'> {
  followed: KnownLine | null;
  solution: Move[] | null;
  proved: KnownLine | null;
}

const HINT_LIFETIME = DAY;
const PROOF_LIFETIME = 30 * DAY;

// These statements are written by hand, and prepared, because a player waits on them: each saves several round trips.
const recordSql = (gameId: string, whichHint: string): string => `
  SELECT d.state AS start, d.solution, d.verdict IS NOT DISTINCT FROM 'unwinnable' AS "isDealLost",
    (SELECT line FROM followed_lines WHERE "gameId" = g.id) AS followed,
    p.line AS proved, p.position IS NOT NULL AND p.line IS NULL AS "isPositionLost",
    (SELECT to_json(h) FROM hints h WHERE "gameId" = g.id AND ${whichHint}) AS hint
  FROM games g JOIN deals d ON d.id = g."dealId" LEFT JOIN proofs p ON p.position = :position
  WHERE g.id = ${gameId}`;

const recordOfGame = prepared<RecordRow, { gameId: string; position: string }>(
  'record-of-game',
  recordSql(
    ':gameId',
    `"gameVersion" = g.version AND status <> 'failed'
     ORDER BY verdict IS NOT DISTINCT FROM 'unknown', "createdAt" DESC LIMIT 1`,
  ),
);

const recordOfHint = prepared<RecordRow, { hintId: string; position: string }>(
  'record-of-hint',
  recordSql('(SELECT "gameId" FROM hints WHERE id = :hintId)', 'id = :hintId'),
);

const findOwnHint = prepared<{ hint: HintRow }, { id: string; playerId?: string; siteId?: string }>(
  'find-own-hint',
  `SELECT to_json(h) AS hint FROM hints h JOIN games g ON g.id = h."gameId"
  WHERE h.id = :id AND (g."playerId" = :playerId OR g."siteId" = :siteId)`,
);

const SAVE_HINT = `
  INSERT INTO hints SELECT * FROM json_populate_record(null::hints, :hint)
  ON CONFLICT (id) DO UPDATE SET status = excluded.status, verdict = excluded.verdict, move = excluded.move,
    "movesLeft" = excluded."movesLeft", "undoSteps" = excluded."undoSteps", reasoning = excluded.reasoning`;

const saveHint = prepared<never, { hint: string }>('save-hint', SAVE_HINT);

/** Gives a row if the game had no hint about this position before. */
const saveAnswer = prepared<
  unknown,
  { hint: string; gameId: string; gameVersion: number; line: string | null; positionHash: string }
>(
  'save-answer',
  `WITH hint AS (${SAVE_HINT}), followed AS (
    INSERT INTO followed_lines AS f ("gameId", "gameVersion", line)
    SELECT :gameId, :gameVersion, :line WHERE :line::json IS NOT NULL
    ON CONFLICT ("gameId") DO UPDATE SET "gameVersion" = :gameVersion, line = :line
    WHERE f."gameVersion" <= :gameVersion
  )
  INSERT INTO hinted_positions ("gameId", "positionHash") VALUES (:gameId, :positionHash)
  ON CONFLICT DO NOTHING RETURNING 1`,
);

@Injectable()
export class HintStore implements OnModuleInit {
  constructor(
    private readonly marks: GameMarks,
    private readonly chores: Chores,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.chores.cleanUp(HintEntity, () => ({
      createdAt: LessThan(this.clock.after(-HINT_LIFETIME)),
      status: In(['done', 'failed']),
    }));
    this.chores.cleanUp(ProofEntity, () => ({ createdAt: LessThan(this.clock.after(-PROOF_LIFETIME)) }));
  }

  async find(tx: EntityManager, owner: Ownership, id: string): Promise<HintRow | undefined> {
    return isUuid(id) ? (await findOwnHint(tx, { id, ...owner })).at(0)?.hint : undefined;
  }

  /** Its hint is one about the same version that is pending or answered, if there is one. */
  async recordOfGame(tx: EntityManager, game: GameEntity): Promise<PositionRecord> {
    const [row] = await recordOfGame(tx, { gameId: game.id, position: keyOfPosition(game) });
    return toRecord(row);
  }

  /** Undefined if the hint is gone. */
  async recordOfHint(
    tx: EntityManager,
    hintId: string,
    position: Position,
  ): Promise<PositionRecord | undefined> {
    const [row] = await recordOfHint(tx, { hintId, position: keyOfPosition(position) });
    return row && toRecord(row);
  }

  async saveQuestion(tx: EntityManager, hint: HintRow): Promise<void> {
    await saveHint(tx, { hint: this.toJson(hint) });
  }

  /** `game` must be locked, which also keeps the order of locks the same everywhere. */
  async saveAnswer(
    tx: EntityManager,
    game: GameEntity,
    asked: HintRow,
    { variant, state }: Position,
    { answer, line }: Finding,
  ): Promise<HintRow> {
    const hint: HintRow = { ...asked, ...answer, status: 'done' };
    const firstTime = await saveAnswer(tx, {
      hint: this.toJson(hint),
      gameId: hint.gameId,
      gameVersion: hint.gameVersion,
      line: line ? JSON.stringify(line) : null,
      positionHash: digest(VARIANTS[variant].positionKey(state)),
    });
    if (firstTime.length > 0) await this.marks.countHint(tx, game);
    return hint;
  }

  /** `moves` is the winning line, or null for a position proved lost. */
  async saveProof(tx: EntityManager, position: Position, moves: Move[] | null): Promise<void> {
    const line = moves && { start: position.state, moves };
    const proof = { position: keyOfPosition(position), line, createdAt: this.clock.now() };
    await tx.createQueryBuilder().insert().into(ProofEntity).values(proof).orIgnore().execute();
  }

  private toJson(hint: HintRow): string {
    return JSON.stringify({ ...hint, createdAt: this.clock.now() });
  }
}

function toRecord({ followed, solution, proved, ...facts }: RecordRow): PositionRecord {
  const lines = [followed, solution && { start: facts.start, moves: solution }, proved];
  return { ...facts, lines: lines.filter((line) => line !== null) };
}
