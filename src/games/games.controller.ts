import { Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { type Page, pageQuery, type PageRequest, pageShape } from '../platform/api/page.js';
import { Body, type Operation, Path, Query, Route } from '../platform/api/rest.js';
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
import { HistoryService } from './history.service.js';
import { PlayService } from './play.service.js';

const Id = Path('id', GameId);

const CHANGE: Omit<Operation, 'id' | 'summary'> = {
  access: 'player',
  idempotent: true,
  answers: { 200: ['The game after the change.', Game] },
};

@ApiTags('games')
@Controller()
export class GamesController {
  constructor(
    private readonly games: GamesService,
    private readonly play: PlayService,
    private readonly history: HistoryService,
  ) {}

  @Route('POST', '/games', {
    id: 'createGame',
    summary: 'Start a game',
    access: 'player',
    idempotent: true,
    takesBoardText: true,
    answers: { 201: ['The game.', Game] },
  })
  create(@CurrentCaller() caller: Caller, @Body(GameInput) input: GameInput): Promise<Game> {
    return this.games.create(caller, input);
  }

  @Route('GET', '/games', {
    id: 'games',
    summary: 'List games',
    description: "The player's games, or with a secret key alone the site's, newest first.",
    access: 'owner',
    answers: { 200: ['The games.', pageShape(Game)] },
  })
  list(
    @CurrentCaller() caller: Caller,
    @Query(GameFilter.extend(pageQuery())) query: GameFilter & PageRequest,
  ): Promise<Page<Game>> {
    return this.games.list(caller, query, query);
  }

  @Route('GET', '/games/:id', {
    id: 'game',
    summary: 'Get a game',
    access: 'owner',
    answers: { 200: ['The game.', Game] },
  })
  get(@CurrentCaller() caller: Caller, @Id id: string): Promise<Game> {
    return this.games.get(caller, id);
  }

  @Route('GET', '/games/:id/moves', {
    id: 'gameMoves',
    summary: "List a game's moves",
    description: "The current line: the player's moves, then auto complete's if it won the game.",
    access: 'owner',
    answers: { 200: ['The moves, oldest first.', pageShape(PlayedMove)] },
  })
  moves(
    @CurrentCaller() caller: Caller,
    @Id id: string,
    @Query(z.strictObject(pageQuery(LIMITS.movesPageSize))) page: PageRequest,
  ): Promise<Page<PlayedMove>> {
    return this.history.get(caller, id, page);
  }

  @Route('PATCH', '/games/:id', { id: 'updateGame', summary: "Change a game's settings", ...CHANGE })
  update(
    @CurrentCaller() caller: Caller,
    @Id id: string,
    @Body(GameUpdateInput) input: GameUpdateInput,
  ): Promise<Game> {
    return this.play.update(caller, id, input);
  }

  @Route('POST', '/games/:id/moves', { id: 'playMove', summary: 'Play a move', ...CHANGE })
  move(@CurrentCaller() caller: Caller, @Id id: string, @Body(MoveInput) input: MoveInput): Promise<Game> {
    return this.play.move(caller, id, input);
  }

  @Route('POST', '/games/:id/moves/batch', {
    id: 'playMoves',
    summary: 'Play several moves, all or none',
    ...CHANGE,
  })
  batch(@CurrentCaller() caller: Caller, @Id id: string, @Body(BatchInput) input: BatchInput): Promise<Game> {
    return this.play.batch(caller, id, input);
  }

  @Route('POST', '/games/:id/undo', { id: 'undo', summary: 'Undo moves', ...CHANGE })
  undo(@CurrentCaller() caller: Caller, @Id id: string, @Body(StepsInput) input: StepsInput): Promise<Game> {
    return this.play.undo(caller, id, input);
  }

  @Route('POST', '/games/:id/redo', { id: 'redo', summary: 'Play undone moves again', ...CHANGE })
  redo(@CurrentCaller() caller: Caller, @Id id: string, @Body(StepsInput) input: StepsInput): Promise<Game> {
    return this.play.redo(caller, id, input);
  }

  @Route('POST', '/games/:id/restart', {
    id: 'restart',
    summary: 'Undo every move',
    description: 'The deal, the clock and `hintCount` stay as they are. `steps` is ignored.',
    ...CHANGE,
  })
  restart(
    @CurrentCaller() caller: Caller,
    @Id id: string,
    @Body(StepsInput) input: StepsInput,
  ): Promise<Game> {
    return this.play.restart(caller, id, input);
  }
}
