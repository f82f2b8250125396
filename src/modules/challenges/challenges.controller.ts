import { Body, Controller, Delete, Get, Param, Patch, Post, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Access, ANY_SCOPE } from '../access/access.js';
import { type Caller, CurrentCaller, type PlayerCaller } from '../access/caller.js';
import { ATTEMPT_ANSWERS, replyWithAttempt } from '../contests/attempt-reply.js';
import { LeaderboardView, type Standing, StandingPage } from '../contests/contests.dto.js';
import type { Leaderboard } from '../contests/leaderboard.js';
import type { LeaderboardRequest } from '../contests/leaderboards.service.js';
import type { Game } from '../games/games.dto.js';
import { Operation, type OperationDocs } from '../../platform/api/operation.js';
import { type Page, pageQuery, type PageRequest, pageShape } from '../../platform/api/page.js';
import { ChallengeReader } from './challenge-reader.js';
import {
  Challenge,
  ChallengeFilter,
  ChallengeId,
  ChallengeInput,
  ChallengeUpdateInput,
  EntrantsInput,
  RoundGameInput,
  RoundNumber,
} from './challenges.dto.js';
import { ChallengesService } from './challenges.service.js';
import { RoundsService } from './rounds.service.js';

const Id = Param('id', { schema: ChallengeId });

const CHANGE: Omit<OperationDocs, 'id' | 'summary'> = {
  idempotent: true,
  answers: { 200: ['The challenge.', Challenge] },
};

@ApiTags('challenges')
@Controller('v1/challenges')
export class ChallengesController {
  constructor(
    private readonly challenges: ChallengesService,
    private readonly reader: ChallengeReader,
    private readonly rounds: RoundsService,
  ) {}

  @Post()
  @Access('site', { scopes: ['challenges'] })
  @Operation({
    id: 'createChallenge',
    summary: 'Create a challenge',
    description: 'It waits while workers find the secret boards. After a 503, send it again.',
    idempotent: true,
    answers: { 201: ['The challenge.', Challenge] },
  })
  create(
    @CurrentCaller() caller: Caller,
    @Body({ schema: ChallengeInput }) input: ChallengeInput,
  ): Promise<Challenge> {
    return this.challenges.create(caller, input);
  }

  @Get()
  @Access('anyone', ANY_SCOPE)
  @Operation({
    id: 'challenges',
    summary: "List the site's challenges",
    answers: { 200: ['The challenges, latest start first.', pageShape(Challenge)] },
  })
  list(
    @CurrentCaller() caller: Caller,
    @Query({ schema: ChallengeFilter.extend(pageQuery()) }) query: ChallengeFilter & PageRequest,
  ): Promise<Page<Challenge>> {
    return this.reader.list(caller, query, query);
  }

  @Get(':id')
  @Access('anyone', ANY_SCOPE)
  @Operation({ id: 'challenge', summary: 'Get a challenge', answers: { 200: ['The challenge.', Challenge] } })
  get(@CurrentCaller() caller: Caller, @Id id: string): Promise<Challenge> {
    return this.reader.get(caller, id);
  }

  @Patch(':id')
  @Access('site', { scopes: ['challenges'] })
  @Operation({
    id: 'updateChallenge',
    summary: 'Change a challenge',
    description: 'An `endsAt` in the past ends an open challenge now.',
    ...CHANGE,
  })
  update(
    @CurrentCaller() caller: Caller,
    @Id id: string,
    @Body({ schema: ChallengeUpdateInput }) input: ChallengeUpdateInput,
  ): Promise<Challenge> {
    return this.challenges.update(caller, id, input);
  }

  @Delete(':id')
  @Access('site', { scopes: ['challenges'] })
  @Operation({
    id: 'deleteChallenge',
    summary: 'Delete a challenge',
    description: 'Its standings go with it. Its games remain, unranked.',
    idempotent: true,
    answers: { 204: ['It is deleted.'] },
  })
  delete(@CurrentCaller() caller: Caller, @Id id: string): Promise<void> {
    return this.challenges.delete(caller, id);
  }

  @Post(':id/entrants')
  @Access('site', { scopes: ['challenges'] })
  @Operation({
    id: 'addEntrants',
    summary: 'Invite users to a challenge',
    description: 'It matters only while `entry` is `invited`.',
    ...CHANGE,
  })
  addEntrants(
    @CurrentCaller() caller: Caller,
    @Id id: string,
    @Body({ schema: EntrantsInput }) input: EntrantsInput,
  ): Promise<Challenge> {
    return this.challenges.addEntrants(caller, id, input);
  }

  @Delete(':id/entrants')
  @Access('site', { scopes: ['challenges'] })
  @Operation({
    id: 'removeEntrants',
    summary: 'Withdraw invitations',
    description: 'The users can start no more rounds. The games that they have still count.',
    ...CHANGE,
  })
  removeEntrants(
    @CurrentCaller() caller: Caller,
    @Id id: string,
    @Body({ schema: EntrantsInput }) input: EntrantsInput,
  ): Promise<Challenge> {
    return this.challenges.removeEntrants(caller, id, input);
  }

  @Post(':id/rounds/:number/games')
  @Access('member')
  @Operation({
    id: 'playRound',
    summary: 'Play a round',
    description: 'For members only, while the challenge is open. Each has one game of each round.',
    idempotent: true,
    answers: ATTEMPT_ANSWERS,
  })
  async play(
    @CurrentCaller() caller: PlayerCaller,
    @Id id: string,
    @Param('number', { schema: RoundNumber }) number: number,
    @Body({ schema: RoundGameInput }) input: RoundGameInput,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Game> {
    return replyWithAttempt(reply, await this.rounds.play(caller, id, number, input));
  }

  @Get(':id/leaderboard')
  @Access('anyone', ANY_SCOPE)
  @Operation({
    id: 'challengeLeaderboard',
    summary: "Get a challenge's standings",
    answers: { 200: ['The players with a ranked win, best first.', StandingPage] },
  })
  async leaderboard(
    @CurrentCaller() caller: Caller,
    @Id id: string,
    @Query({ schema: LeaderboardView.extend(pageQuery()) }) query: LeaderboardRequest,
  ): Promise<Leaderboard<Standing>> {
    await this.reader.find(caller, id);
    return this.rounds.leaderboard(caller, id, query);
  }
}
