import { Mutation, Query, Resolver, Subscription } from '@nestjs/graphql';
import { WaitQuery } from '../jobs/jobs.dto.js';
import { GameId } from '../games/games.dto.js';
import { Arg, Arguments, typeOf } from '../../platform/api/graphql.js';
import { Access } from '../access/access.js';
import { type Caller, CurrentCaller } from '../access/caller.js';
import { Hint, HintId } from './hints.dto.js';
import { HintsService } from './hints.service.js';

@Resolver()
export class HintsResolver {
  constructor(private readonly hints: HintsService) {}

  @Mutation(typeOf(Hint), { description: 'Asks for a hint. Along a known winning line it is done at once.' })
  @Access('player')
  requestHint(
    @CurrentCaller() caller: Caller,
    @Arg('gameId', GameId) gameId: string,
    @Arguments(WaitQuery) { wait }: WaitQuery,
  ): Promise<Hint> {
    return this.hints.request(caller, gameId, wait);
  }

  @Query(typeOf(Hint), { description: 'A hint that was asked for.' })
  @Access('owner')
  hint(
    @CurrentCaller() caller: Caller,
    @Arg('id', HintId) id: string,
    @Arguments(WaitQuery) { wait }: WaitQuery,
  ): Promise<Hint> {
    return this.hints.get(caller, id, wait);
  }

  @Subscription(typeOf(Hint), {
    description:
      'The hint now and, if its job is still pending, when that ends. Then the subscription completes.',
    resolve: (hint: Hint) => hint,
  })
  @Access('owner')
  hintFinished(@CurrentCaller() caller: Caller, @Arg('id', HintId) id: string): Promise<AsyncIterator<Hint>> {
    return this.hints.watch(caller, id);
  }
}
