import { Context, Mutation, Parent, Query, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import { Deal } from '../deals/deals.dto.js';
import { DealsService } from '../deals/deals.service.js';
import { Batch } from '../platform/api/batch.js';
import { Arg, Arguments, Input, typeOf } from '../platform/api/graphql.js';
import {
  connectionShape,
  fromRelay,
  type Page,
  relayArguments,
  type RelayRequest,
} from '../platform/api/page.js';
import { LIMITS } from '../platform/limits.js';
import { type Caller, CurrentCaller } from '../players/caller.js';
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
import { GamesService } from './games.service.js';
import { type HistoryRequest, HistoryService } from './history.service.js';
import { PlayService } from './play.service.js';

const GameConnection = connectionShape(Game);
const MoveConnection = connectionShape(PlayedMove);
const Id = Arg('gameId', GameId);

@Resolver(typeOf(Game))
export class GamesResolver {
  private readonly dealsById = new Batch((ids: readonly string[]) => this.deals.getMany(ids));
  private readonly histories = new Batch((requests: readonly HistoryRequest[]) =>
    this.history.getMany(requests),
  );

  constructor(
    private readonly service: GamesService,
    private readonly play: PlayService,
    private readonly history: HistoryService,
    private readonly deals: DealsService,
  ) {}

  @Query(typeOf(Game), { description: "One of the player's games, or with a secret key, of the site's." })
  game(@CurrentCaller() caller: Caller, @Arg('id', GameId) id: string): Promise<Game> {
    return this.service.get(caller, id);
  }

  @Query(typeOf(GameConnection), { description: "The player's games, or the site's, newest first." })
  games(
    @CurrentCaller() caller: Caller,
    @Arg('filter', GameFilter.prefault({}).describe('Which games to list.')) filter: GameFilter,
    @Arguments(relayArguments()) page: RelayRequest,
  ): Promise<Page<Game>> {
    return this.service.list(caller, filter, fromRelay(page));
  }

  @Mutation(typeOf(Game), { description: 'Starts a game.' })
  createGame(@CurrentCaller() caller: Caller, @Input(GameInput) input: GameInput): Promise<Game> {
    return this.service.create(caller, input);
  }

  @Mutation(typeOf(Game), { description: "Changes a game's settings." })
  updateGame(
    @CurrentCaller() caller: Caller,
    @Id id: string,
    @Input(GameUpdateInput) input: GameUpdateInput,
  ): Promise<Game> {
    return this.play.update(caller, id, input);
  }

  @Mutation(typeOf(Game), { description: 'Plays a move.' })
  playMove(
    @CurrentCaller() caller: Caller,
    @Id id: string,
    @Input(MoveInput) input: MoveInput,
  ): Promise<Game> {
    return this.play.move(caller, id, input);
  }

  @Mutation(typeOf(Game), { description: 'Plays several moves, all or none. An error gives the `index`.' })
  playMoves(
    @CurrentCaller() caller: Caller,
    @Id id: string,
    @Input(BatchInput) input: BatchInput,
  ): Promise<Game> {
    return this.play.batch(caller, id, input);
  }

  @Mutation(typeOf(Game), { description: 'Undoes moves.' })
  undo(@CurrentCaller() caller: Caller, @Id id: string, @Input(StepsInput) input: StepsInput): Promise<Game> {
    return this.play.undo(caller, id, input);
  }

  @Mutation(typeOf(Game), { description: 'Plays undone moves again.' })
  redo(@CurrentCaller() caller: Caller, @Id id: string, @Input(StepsInput) input: StepsInput): Promise<Game> {
    return this.play.redo(caller, id, input);
  }

  @Mutation(typeOf(Game), { description: 'Undoes every move. The deal, the clock and `hintCount` stay.' })
  restart(
    @CurrentCaller() caller: Caller,
    @Id id: string,
    @Input(StepsInput) input: StepsInput,
  ): Promise<Game> {
    return this.play.restart(caller, id, input);
  }

  @Subscription(typeOf(Game), {
    description: 'The game now, then after each change.',
    resolve: (game: Game) => game,
  })
  gameUpdated(@CurrentCaller() caller: Caller, @Arg('id', GameId) id: string): Promise<AsyncIterator<Game>> {
    return this.service.watch(caller, id);
  }

  @ResolveField(typeOf(Deal), { description: 'The deal that the game began from.' })
  deal(@Parent() game: Game, @Context() context: object): Promise<Deal> {
    return this.dealsById.load(context, game.dealId);
  }

  @ResolveField(typeOf(MoveConnection), {
    description: "The current line: the player's moves, then auto complete's if it won the game.",
  })
  moves(
    @Parent() game: Game,
    @Context() context: object,
    @Arguments(relayArguments(LIMITS.movesPageSize)) page: RelayRequest,
  ): Promise<Page<PlayedMove>> {
    return this.histories.load(context, { gameId: game.id, page: fromRelay(page) });
  }
}
