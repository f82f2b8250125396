import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Caller, PlayerCaller } from '../access/caller.js';
import { type Attempt, AttemptsService } from '../contests/attempts.service.js';
import { ChallengeRounds } from '../contests/challenge-rounds.js';
import type { Standing } from '../contests/contests.dto.js';
import { type Contest, ContestsService } from '../contests/contests.service.js';
import { type Leaderboard, STANDINGS_FORMAT } from '../contests/leaderboard.js';
import { type LeaderboardRequest, LeaderboardsService } from '../contests/leaderboards.service.js';
import { Clock } from '../../platform/clock.js';
import { ApiError, notFound } from '../../platform/errors/api-error.js';
import { ChallengeReader } from './challenge-reader.js';
import { rankingName, refuseUnlessOpen } from './challenge-rules.js';
import type { RoundGameInput } from './challenges.dto.js';
import { Entrants } from './entrants.js';

/** What players do in a challenge: play its rounds, and see where they stand. */
@Injectable()
export class RoundsService {
  constructor(
    private readonly db: DataSource,
    private readonly reader: ChallengeReader,
    private readonly contests: ContestsService,
    private readonly rounds: ChallengeRounds,
    private readonly entrants: Entrants,
    private readonly attempts: AttemptsService,
    private readonly leaderboards: LeaderboardsService,
    private readonly clock: Clock,
  ) {}

  play(caller: PlayerCaller, id: string, number: number, input: RoundGameInput): Promise<Attempt> {
    return this.attempts.play(caller, {
      request: ['playRound', id, number, input],
      settings: input.settings,
      contest: () => this.admit(caller, id, number),
    });
  }

  /** For a challenge that is known to be of the caller's site. */
  leaderboard(caller: Caller, id: string, request: LeaderboardRequest): Promise<Leaderboard<Standing>> {
    return this.leaderboards.get(caller, rankingName(id), STANDINGS_FORMAT, request);
  }

  private async admit(caller: PlayerCaller, id: string, number: number): Promise<Contest> {
    const challenge = await this.reader.find(caller, id);
    const rounds = await this.rounds.find(this.db.manager, id);
    const [round] = await this.contests.withDeals(rounds.filter((each) => each.round === number));
    if (!round) throw notFound('round');
    refuseUnlessOpen(challenge, this.clock.now());
    if (challenge.entry === 'invited' && !(await this.entrants.invitationsOf(caller, [id])).has(id))
      throw new ApiError('FORBIDDEN', 'This challenge is for invited players only.');
    return round;
  }
}
