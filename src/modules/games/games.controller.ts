import { Body, Controller, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { type Page, pageQuery, type PageRequest, pageShape } from '../../platform/api/page.js';
import { TakesBoardText } from '../deals/board-text-body.js';
import { Operation, type OperationDocs } from '../../platform/api/operation.js';
import { Access } from '../access/access.js';
import { Preload } from '../access/preload.js';
import { type Caller, CurrentCaller, type PlayerCaller } from '../access/caller.js';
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
import { GAME_WITH_TOKEN } from './game-store.js';
import { GameListService } from './game-list.service.js';
import { GamesService } from './games.service.js';
import { HistoryService } from './history.service.js';
import { GAME_LIMITS } from './limits.js';
import { PlayService } from './play.service.js';
import { VoidingInput } from './voiding.dto.js';
import { VoidingService } from './voiding.service.js';

const Id = Param('id', { schema: GameId });

const CHANGE: Omit<OperationDocs, 'id' | 'summary'> = {
  idempotent: true,
  answers: { 200: ['The game after the change.', Game] },
};

@ApiTags('games')
@Controller('v1')
export class GamesController {
  constructor(
    private readonly games: GamesService,
    private readonly play: PlayService,
    private readonly history: HistoryService,
    private readonly lists: GameListService,
    private readonly voiding: VoidingService,
  ) {}

  @Post('games')
  @Access('player')
  @TakesBoardText()
  @Operation({
    id: 'createGame',
    summary: 'Start a game',
    idempotent: true,
    answers: { 201: ['The game.', Game] },
  })
  create(
    @CurrentCaller() caller: PlayerCaller,
    @Body({ schema: GameInput }) input: GameInput,
  ): Promise<Game> {
    return this.games.create(caller, input);
  }

  @Get('games')
  @Access('owner', { scopes: ['moderation'] })
  @Operation({
    id: 'games',
    summary: 'List games',
    description: "The player's games, or with a secret key alone the site's, newest first.",
    answers: { 200: ['The games.', pageShape(Game)] },
  })
  list(
    @CurrentCaller() caller: Caller,
    @Query({ schema: GameFilter.extend(pageQuery()) }) query: GameFilter & PageRequest,
  ): Promise<Page<Game>> {
    return this.lists.list(caller, query, query);
  }

  @Get('games/:id')
  @Access('owner', { scopes: ['moderation'] })
  @Operation({
    id: 'game',
    summary: 'Get a game',
    answers: { 200: ['The game.', Game] },
  })
  get(@CurrentCaller() caller: Caller, @Id id: string): Promise<Game> {
    return this.games.get(caller, id);
  }

  @Get('games/:id/moves')
  @Access('owner', { scopes: ['moderation'] })
  @Operation({
    id: 'gameMoves',
    summary: "List a game's moves",
    description: "The current line: the player's moves, each followed by the automatic moves that it caused.",
    answers: { 200: ['The moves, oldest first.', pageShape(PlayedMove)] },
  })
  moves(
    @CurrentCaller() caller: Caller,
    @Id id: string,
    @Query({ schema: z.strictObject(pageQuery(GAME_LIMITS.movesPageSize)) }) page: PageRequest,
  ): Promise<Page<PlayedMove>> {
    return this.history.get(caller, id, page);
  }

  @Patch('games/:id')
  @Access('player')
  @Preload(GAME_WITH_TOKEN)
  @Operation({ id: 'updateGame', summary: "Change a game's settings", ...CHANGE })
  update(
    @CurrentCaller() caller: PlayerCaller,
    @Id id: string,
    @Body({ schema: GameUpdateInput }) input: GameUpdateInput,
  ): Promise<Game> {
    return this.play.update(caller, id, input);
  }

  @Post('games/:id/moves')
  @Access('player')
  @Preload(GAME_WITH_TOKEN)
  @Operation({ id: 'playMove', summary: 'Play a move', ...CHANGE })
  move(
    @CurrentCaller() caller: PlayerCaller,
    @Id id: string,
    @Body({ schema: MoveInput }) input: MoveInput,
  ): Promise<Game> {
    return this.play.move(caller, id, input);
  }

  @Post('games/:id/moves/batch')
  @Access('player')
  @Preload(GAME_WITH_TOKEN)
  @Operation({
    id: 'playMoves',
    summary: 'Play several moves, all or none',
    ...CHANGE,
  })
  batch(
    @CurrentCaller() caller: PlayerCaller,
    @Id id: string,
    @Body({ schema: BatchInput }) input: BatchInput,
  ): Promise<Game> {
    return this.play.batch(caller, id, input);
  }

  @Post('games/:id/undo')
  @Access('player')
  @Preload(GAME_WITH_TOKEN)
  @Operation({ id: 'undo', summary: 'Undo moves', ...CHANGE })
  undo(
    @CurrentCaller() caller: PlayerCaller,
    @Id id: string,
    @Body({ schema: StepsInput }) input: StepsInput,
  ): Promise<Game> {
    return this.play.undo(caller, id, input);
  }

  @Post('games/:id/redo')
  @Access('player')
  @Preload(GAME_WITH_TOKEN)
  @Operation({ id: 'redo', summary: 'Play undone moves again', ...CHANGE })
  redo(
    @CurrentCaller() caller: PlayerCaller,
    @Id id: string,
    @Body({ schema: StepsInput }) input: StepsInput,
  ): Promise<Game> {
    return this.play.redo(caller, id, input);
  }

  @Post('games/:id/restart')
  @Access('player')
  @Preload(GAME_WITH_TOKEN)
  @Operation({
    id: 'restart',
    summary: 'Undo every move',
    description: 'The deal, the clock and `hintCount` stay as they are. `steps` is ignored.',
    ...CHANGE,
  })
  restart(
    @CurrentCaller() caller: PlayerCaller,
    @Id id: string,
    @Body({ schema: StepsInput }) input: StepsInput,
  ): Promise<Game> {
    return this.play.restart(caller, id, input);
  }

  @Post('games/:id/void')
  @Access('site', { scopes: ['moderation'] })
  @Operation({
    id: 'voidGame',
    summary: 'Strike a game from the record',
    description: 'It is unranked and in no streak or best. Its attempt at a contest stays used.',
    ...CHANGE,
  })
  void(
    @CurrentCaller() caller: Caller,
    @Id id: string,
    @Body({ schema: VoidingInput }) input: VoidingInput,
  ): Promise<Game> {
    return this.voiding.setVoided(caller, id, true, input);
  }

  @Post('games/:id/reinstate')
  @Access('site', { scopes: ['moderation'] })
  @Operation({
    id: 'reinstateGame',
    summary: 'Put a voided game back',
    description: 'It also lets a `too_fast` win, voided or not, rank as unassisted.',
    ...CHANGE,
  })
  reinstate(
    @CurrentCaller() caller: Caller,
    @Id id: string,
    @Body({ schema: VoidingInput }) input: VoidingInput,
  ): Promise<Game> {
    return this.voiding.setVoided(caller, id, false, input);
  }
}
