import { Controller, Get, Param, Post, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Access } from '../access/access.js';
import { type Caller, CurrentCaller } from '../access/caller.js';
import { GameId } from '../games/games.dto.js';
import { replyWithJob } from '../jobs/job-reply.js';
import { WaitQuery } from '../jobs/jobs.dto.js';
import { Operation } from '../../platform/api/operation.js';
import { Review, ReviewId } from './reviews.dto.js';
import { ReviewsService } from './reviews.service.js';

@ApiTags('reviews')
@Controller('v1')
export class ReviewsController {
  constructor(private readonly reviews: ReviewsService) {}

  @Post('games/:id/reviews')
  @Access('owner', { scopes: ['moderation'] })
  @Operation({
    id: 'requestReview',
    summary: 'Ask for a review of a game',
    description:
      "Refused while the deal's solution is withheld. Until the game is won, its player's request counts as a hint. The site may ask about any of its games, with no effect on them.",
    idempotent: true,
    answers: { 200: ['The job has ended.', Review], 202: ['Poll `Location` for the answer.', Review] },
  })
  async request(
    @CurrentCaller() caller: Caller,
    @Param('id', { schema: GameId }) gameId: string,
    @Query({ schema: WaitQuery }) { wait }: WaitQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Review> {
    const review = await this.reviews.request(caller, gameId, wait);
    return replyWithJob(reply, `/v1/reviews/${review.id}`, review);
  }

  @Get('reviews/:id')
  @Access('owner', { scopes: ['moderation'] })
  @Operation({ id: 'review', summary: 'Get a review', answers: { 200: ['The review.', Review] } })
  get(
    @CurrentCaller() caller: Caller,
    @Param('id', { schema: ReviewId }) id: string,
    @Query({ schema: WaitQuery }) { wait }: WaitQuery,
  ): Promise<Review> {
    return this.reviews.get(caller, id, wait);
  }
}
