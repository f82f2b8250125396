import { Mutation, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { Access, ANY_SCOPE } from '../access/access.js';
import { type Caller, CurrentCaller, type PlayerCaller } from '../access/caller.js';
import { LeaderboardView, type Standing, StandingConnection } from '../contests/contests.dto.js';
import type { Leaderboard } from '../contests/leaderboard.js';
import { Game } from '../games/games.dto.js';
import { Arg, Arguments, Input, typeOf } from '../../platform/api/graphql.js';
import {
  connectionShape,
  fromRelay,
  type Page,
  relayArguments,
  type RelayRequest,
} from '../../platform/api/page.js';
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

const ChallengeConnection = connectionShape(Challenge);

@Resolver(typeOf(Challenge))
export class ChallengesResolver {
  constructor(
    private readonly service: ChallengesService,
    private readonly reader: ChallengeReader,
    private readonly rounds: RoundsService,
  ) {}

  @Query(typeOf(Challenge), { description: "One of the site's challenges." })
  @Access('anyone', ANY_SCOPE)
  challenge(@CurrentCaller() caller: Caller, @Arg('id', ChallengeId) id: string): Promise<Challenge> {
    return this.reader.get(caller, id);
  }

  @Query(typeOf(ChallengeConnection), { description: "The site's challenges, latest start first." })
  @Access('anyone', ANY_SCOPE)
  challenges(
    @CurrentCaller() caller: Caller,
    @Arguments(ChallengeFilter) filter: ChallengeFilter,
    @Arguments(relayArguments()) page: RelayRequest,
  ): Promise<Page<Challenge>> {
    return this.reader.list(caller, filter, fromRelay(page));
  }

  @Mutation(typeOf(Challenge), { description: 'Creates a challenge, once workers have found its boards.' })
  @Access('site', { scopes: ['challenges'] })
  createChallenge(
    @CurrentCaller() caller: Caller,
    @Input(ChallengeInput) input: ChallengeInput,
  ): Promise<Challenge> {
    return this.service.create(caller, input);
  }

  @Mutation(typeOf(Challenge), { description: 'Changes a challenge. An `endsAt` in the past ends it now.' })
  @Access('site', { scopes: ['challenges'] })
  updateChallenge(
    @CurrentCaller() caller: Caller,
    @Arg('id', ChallengeId) id: string,
    @Input(ChallengeUpdateInput) input: ChallengeUpdateInput,
  ): Promise<Challenge> {
    return this.service.update(caller, id, input);
  }

  @Mutation(() => Boolean, {
    description: 'Deletes a challenge and its standings. Its games remain, unranked.',
  })
  @Access('site', { scopes: ['challenges'] })
  async deleteChallenge(
    @CurrentCaller() caller: Caller,
    @Arg('id', ChallengeId) id: string,
  ): Promise<boolean> {
    await this.service.delete(caller, id);
    return true;
  }

  @Mutation(typeOf(Challenge), { description: 'Invites users to a challenge.' })
  @Access('site', { scopes: ['challenges'] })
  addEntrants(
    @CurrentCaller() caller: Caller,
    @Arg('challengeId', ChallengeId) id: string,
    @Input(EntrantsInput) input: EntrantsInput,
  ): Promise<Challenge> {
    return this.service.addEntrants(caller, id, input);
  }

  @Mutation(typeOf(Challenge), {
    description: 'Withdraws invitations. The games that the users have still count.',
  })
  @Access('site', { scopes: ['challenges'] })
  removeEntrants(
    @CurrentCaller() caller: Caller,
    @Arg('challengeId', ChallengeId) id: string,
    @Input(EntrantsInput) input: EntrantsInput,
  ): Promise<Challenge> {
    return this.service.removeEntrants(caller, id, input);
  }

  @Mutation(typeOf(Game), { description: "Starts a member's game of a round, or returns the one they have." })
  @Access('member')
  async playRound(
    @CurrentCaller() caller: PlayerCaller,
    @Arg('challengeId', ChallengeId) id: string,
    @Arg('number', RoundNumber) number: number,
    @Input(RoundGameInput) input: RoundGameInput,
  ): Promise<Game> {
    return (await this.rounds.play(caller, id, number, input)).game;
  }

  @ResolveField(typeOf(StandingConnection), { description: 'The players with a ranked win, best first.' })
  @Access('anyone', ANY_SCOPE)
  leaderboard(
    @CurrentCaller() caller: Caller,
    @Parent() { id }: Challenge,
    @Arguments(LeaderboardView) view: LeaderboardView,
    @Arguments(relayArguments()) page: RelayRequest,
  ): Promise<Leaderboard<Standing>> {
    return this.rounds.leaderboard(caller, id, { ...view, ...fromRelay(page) });
  }
}
