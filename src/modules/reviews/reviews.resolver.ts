import { Mutation, Query, Resolver } from '@nestjs/graphql';
import { Access } from '../access/access.js';
import { type Caller, CurrentCaller } from '../access/caller.js';
import { GameId } from '../games/games.dto.js';
import { WaitQuery } from '../jobs/jobs.dto.js';
import { Arg, Arguments, typeOf } from '../../platform/api/graphql.js';
import { Review, ReviewId } from './reviews.dto.js';
import { ReviewsService } from './reviews.service.js';

@Resolver()
export class ReviewsResolver {
  constructor(private readonly reviews: ReviewsService) {}

  @Mutation(typeOf(Review), {
    description: "Asks for a review. Until the game is won, its player's request counts as a hint.",
  })
  @Access('owner', { scopes: ['moderation'] })
  requestReview(
    @CurrentCaller() caller: Caller,
    @Arg('gameId', GameId) gameId: string,
    @Arguments(WaitQuery) { wait }: WaitQuery,
  ): Promise<Review> {
    return this.reviews.request(caller, gameId, wait);
  }

  @Query(typeOf(Review), { description: 'A review that was asked for.' })
  @Access('owner', { scopes: ['moderation'] })
  review(
    @CurrentCaller() caller: Caller,
    @Arg('id', ReviewId) id: string,
    @Arguments(WaitQuery) { wait }: WaitQuery,
  ): Promise<Review> {
    return this.reviews.get(caller, id, wait);
  }
}
