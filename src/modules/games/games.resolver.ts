import { Context, Mutation, Parent, Query, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import { Deal } from '../deals/deals.dto.js';
import { DealsService } from '../deals/deals.service.js';
import { Batch } from '../../platform/api/batch.js';
import { Arg, Arguments, Input, typeOf } from '../../platform/api/graphql.js';
import {
  connectionShape,
  fromRelay,
  type Page,
  relayArguments,
  type RelayRequest,
} from '../../platform/api/page.js';
import { Access } from '../access/access.js';
import { type Caller, type CallerHolder, CurrentCaller, type PlayerCaller } from '../access/caller.js';
import { Preload } from '../access/preload.js';
import { GAME_WITH_TOKEN } from './game-store.js';
import {
  BatchInput,
  Game,
  GameFilter,
  GameId,
  GameInput,
  GameUpdateInput,
  MoveInput,
  PlayedMove,
  StepsInput,
} from './games.dto.js';
import { GameListService } from './game-list.service.js';
import { GamesService } from './games.service.js';
import { type HistoryRequest, HistoryService } from './history.service.js';
import { GAME_LIMITS } from './limits.js';
import { PlayService } from './play.service.js';
import { VoidingInput } from './voiding.dto.js';
import { VoidingService } from './voiding.service.js';

const GameConnection = connectionShape(Game);
const MoveConnection = connectionShape(PlayedMove);
const Id = Arg('gameId', GameId);

@Resolver(typeOf(Game))
export class GamesResolver {
  private readonly dealsById = new Batch((ids: readonly string[], { caller }: CallerHolder) =>
    this.deals.getMany(caller, ids),
  );
  private readonly histories = new Batch((requests: readonly HistoryRequest[], { caller }: CallerHolder) =>
    this.history.getMany(caller, requests),
  );

  constructor(
    private readonly service: GamesService,
    private readonly play: PlayService,
    private readonly history: HistoryService,
    private readonly lists: GameListService,
    private readonly voiding: VoidingService,
    private readonly deals: DealsService,
  ) {}

  @Query(typeOf(Game), { description: "One of the player's games, or with a secret key, of the site's." })
  @Access('owner', { scopes: ['moderation'] })
  game(@CurrentCaller() caller: Caller, @Arg('id', GameId) id: string): Promise<Game> {
    return this.service.get(caller, id);
  }

  @Query(typeOf(GameConnection), { description: "The player's games, or the site's, newest first." })
  @Access('owner', { scopes: ['moderation'] })
  games(
    @CurrentCaller() caller: Caller,
    @Arg('filter', GameFilter.prefault({}).describe('Which games to list.')) filter: GameFilter,
    @Arguments(relayArguments()) page: RelayRequest,
  ): Promise<Page<Game>> {
    return this.lists.list(caller, filter, fromRelay(page));
  }

  @Mutation(typeOf(Game), { description: 'Starts a game.' })
  @Access('player')
  createGame(@CurrentCaller() caller: PlayerCaller, @Input(GameInput) input: GameInput): Promise<Game> {
    return this.service.create(caller, input);
  }

  @Mutation(typeOf(Game), { description: "Changes a game's settings." })
  @Access('player')
  @Preload(GAME_WITH_TOKEN)
  updateGame(
    @CurrentCaller() caller: PlayerCaller,
    @Id id: string,
    @Input(GameUpdateInput) input: GameUpdateInput,
  ): Promise<Game> {
    return this.play.update(caller, id, input);
  }

  @Mutation(typeOf(Game), { description: 'Plays a move.' })
  @Access('player')
  @Preload(GAME_WITH_TOKEN)
  playMove(
    @CurrentCaller() caller: PlayerCaller,
    @Id id: string,
    @Input(MoveInput) input: MoveInput,
  ): Promise<Game> {
    return this.play.move(caller, id, input);
  }

  @Mutation(typeOf(Game), { description: 'Plays several moves, all or none. An error gives the `index`.' })
  @Access('player')
  @Preload(GAME_WITH_TOKEN)
  playMoves(
    @CurrentCaller() caller: PlayerCaller,
    @Id id: string,
    @Input(BatchInput) input: BatchInput,
  ): Promise<Game> {
    return this.play.batch(caller, id, input);
  }

  @Mutation(typeOf(Game), { description: 'Undoes moves.' })
  @Access('player')
  @Preload(GAME_WITH_TOKEN)
  undo(
    @CurrentCaller() caller: PlayerCaller,
    @Id id: string,
    @Input(StepsInput) input: StepsInput,
  ): Promise<Game> {
    return this.play.undo(caller, id, input);
  }

  @Mutation(typeOf(Game), { description: 'Plays undone moves again.' })
  @Access('player')
  @Preload(GAME_WITH_TOKEN)
  redo(
    @CurrentCaller() caller: PlayerCaller,
    @Id id: string,
    @Input(StepsInput) input: StepsInput,
  ): Promise<Game> {
    return this.play.redo(caller, id, input);
  }

  @Mutation(typeOf(Game), { description: 'Undoes every move. The deal, the clock and `hintCount` stay.' })
  @Access('player')
  @Preload(GAME_WITH_TOKEN)
  restart(
    @CurrentCaller() caller: PlayerCaller,
    @Id id: string,
    @Input(StepsInput) input: StepsInput,
  ): Promise<Game> {
    return this.play.restart(caller, id, input);
  }

  @Mutation(typeOf(Game), {
    description: 'Strikes a game from every ranking, streak and best. For the site.',
  })
  @Access('site', { scopes: ['moderation'] })
  voidGame(
    @CurrentCaller() caller: Caller,
    @Id id: string,
    @Input(VoidingInput) input: VoidingInput,
  ): Promise<Game> {
    return this.voiding.setVoided(caller, id, true, input);
  }

  @Mutation(typeOf(Game), {
    description: 'Puts a voided game back, and lets a `too_fast` win rank as unassisted. For the site.',
  })
  @Access('site', { scopes: ['moderation'] })
  reinstateGame(
    @CurrentCaller() caller: Caller,
    @Id id: string,
    @Input(VoidingInput) input: VoidingInput,
  ): Promise<Game> {
    return this.voiding.setVoided(caller, id, false, input);
  }

  @Subscription(typeOf(Game), {
    description: 'The game now, then after each change.',
    resolve: (game: Game) => game,
  })
  @Access('owner', { scopes: ['moderation'] })
  gameUpdated(@CurrentCaller() caller: Caller, @Arg('id', GameId) id: string): Promise<AsyncIterator<Game>> {
    return this.service.watch(caller, id);
  }

  @ResolveField(typeOf(Deal), { description: 'The deal that the game began from.' })
  @Access('owner', { scopes: ['moderation'] })
  deal(@Parent() game: Game, @Context() context: CallerHolder): Promise<Deal> {
    return this.dealsById.load(context, game.dealId);
  }

  @ResolveField(typeOf(MoveConnection), {
    description: "The current line: the player's moves, each followed by the automatic moves that it caused.",
  })
  @Access('owner', { scopes: ['moderation'] })
  moves(
    @Parent() game: Game,
    @Context() context: CallerHolder,
    @Arguments(relayArguments(GAME_LIMITS.movesPageSize)) page: RelayRequest,
  ): Promise<Page<PlayedMove>> {
    return this.histories.load(context, { gameId: game.id, page: fromRelay(page) });
  }
}
