import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { GameEntity } from '../games/game.entity.js';
import { GameMarks } from '../games/game-marks.js';
import { GAME_VOIDED_OR_REINSTATED, GAME_WON } from '../games/games.events.js';
import { HINT_REQUESTED } from '../hints/hints.events.js';
import { Clock } from '../../platform/clock.js';
import { ApiError } from '../../platform/errors/api-error.js';
import { Events } from '../../platform/events.js';
import { AttemptEntity, ContestEntity } from './contest.entity.js';
import { Standings } from './standings.js';

type Judge = (
  tx: EntityManager,
  game: GameEntity,
  contest: ContestEntity,
  attempt: AttemptEntity,
) => Promise<void>;

/** Applies a contest's rules to what happens in its games. Each game's row is locked by then. */
@Injectable()
export class Referee implements OnModuleInit {
  constructor(
    private readonly standings: Standings,
    private readonly marks: GameMarks,
    private readonly events: Events,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.events.on(GAME_WON, (tx, { game }) => judgeIfAttempt(tx, game, this.rankWin));
    this.events.on(GAME_VOIDED_OR_REINSTATED, (tx, { game }) => judgeIfAttempt(tx, game, this.recount));
    this.events.on(HINT_REQUESTED, (tx, { game }) => judgeIfAttempt(tx, game, this.refuseIfHintsAreOff));
  }

  /** A game that was voided before its win is marked too, so that it counts if it is reinstated. */
  private readonly rankWin: Judge = async (tx, game, { closesAt, rankings }, { isRankable, deadline }) => {
    if (!isRankable || game.finishedAt! >= (deadline ?? closesAt)) return;
    await this.marks.setRanked(tx, game.id, true);
    if (!game.voided) await this.standings.count(tx, game, rankings, 1);
  };

  private readonly recount: Judge = async (tx, game, { rankings }) => {
    if (game.ranked) await this.standings.count(tx, game, rankings, game.voided ? -1 : 1);
  };

  private readonly refuseIfHintsAreOff: Judge = async (_tx, _game, { hints, closesAt }) => {
    if (!hints && this.clock.now() < closesAt)
      throw new ApiError('HINTS_DISABLED', 'This challenge allows no hints until it has ended.');
  };
}

/** An ordinary game costs no query. A contest's game has no attempt if its contest was deleted. */
async function judgeIfAttempt(tx: EntityManager, game: GameEntity, judge: Judge): Promise<void> {
  const isOfContest = game.dailyDate !== null || game.challengeId !== null;
  const attempt = isOfContest && (await tx.findOneBy(AttemptEntity, { gameId: game.id }));
  const contest = attempt && (await tx.findOneBy(ContestEntity, { id: attempt.contestId }));
  if (attempt && contest) await judge(tx, game, contest, attempt);
}
