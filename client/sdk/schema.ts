// Generated from openapi.yaml by `npm run generate:sdk`. Do not edit.

export interface paths {
  '/v1/variants': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List the variants */
    get: operations['variants'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/deals': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the stored numbered deals
     * @description By variant, then number. They are the deals that somebody asked for, not a random sample.
     */
    get: operations['deals'];
    put?: never;
    /**
     * Deal or import a board
     * @description A winnable deal may take some seconds if none is in stock.
     */
    post: operations['createDeal'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/deals/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Get a deal */
    get: operations['deal'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/variants/{variant}/deals/{number}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Get a deal by its number */
    get: operations['dealByNumber'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/deals/{id}/board.txt': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Get a deal in Freecell Solver's format */
    get: operations['dealText'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/deals/{id}/board.svg': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Get a picture of a deal */
    get: operations['dealPicture'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/deals/{id}/analysis': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Get a deal's analysis */
    get: operations['analysis'];
    put?: never;
    /** Ask the solver about a deal */
    post: operations['analyseDeal'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/deals/{id}/solution': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get a deal's solution
     * @description `NO_SOLUTION` if none is known. A daily board's is withheld while its date is today anywhere.
     */
    get: operations['solution'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/games': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List games
     * @description The player's games, or with a secret key alone the site's, newest first.
     */
    get: operations['games'];
    put?: never;
    /** Start a game */
    post: operations['createGame'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/games/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Get a game */
    get: operations['game'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    /** Change a game's settings */
    patch: operations['updateGame'];
    trace?: never;
  };
  '/v1/games/{id}/moves': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List a game's moves
     * @description The current line: the player's moves, then auto complete's if it won the game.
     */
    get: operations['gameMoves'];
    put?: never;
    /** Play a move */
    post: operations['playMove'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/games/{id}/moves/batch': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Play several moves, all or none */
    post: operations['playMoves'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/games/{id}/undo': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Undo moves */
    post: operations['undo'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/games/{id}/redo': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Play undone moves again */
    post: operations['redo'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/games/{id}/restart': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Undo every move
     * @description The deal, the clock and `hintCount` stay as they are. `steps` is ignored.
     */
    post: operations['restart'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/games/{id}/hints': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Ask for a hint
     * @description Answered at once while the player is on a known winning line.
     */
    post: operations['requestHint'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/hints/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Get a hint */
    get: operations['hint'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/daily/{variant}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get the daily board
     * @description Public and cacheable, with an `ETag` and a lifetime that ends by `nextAt`.
     */
    get: operations['daily'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/daily/{variant}/games': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Play the daily board
     * @description For members only. Each has one game of each board.
     */
    post: operations['playDaily'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/daily/{variant}/leaderboard': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Get the site's leaderboard */
    get: operations['leaderboard'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/players': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Get a token for a guest, or for a site's own user */
    post: operations['createPlayer'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/auth/register': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Register with a password
     * @description Sent with a guest's token, it makes that guest a member. Only on sites that allow registration.
     */
    post: operations['register'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/auth/login': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Log in with a password
     * @description Sent with a guest's token, it gives that guest's games to the member.
     */
    post: operations['login'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/auth/logout': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Give up this token */
    post: operations['logout'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/players/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Get a player */
    get: operations['player'];
    put?: never;
    post?: never;
    /** Delete a player and all their data */
    delete: operations['deletePlayer'];
    options?: never;
    head?: never;
    /** Rename a player */
    patch: operations['updatePlayer'];
    trace?: never;
  };
  '/v1/players/{id}/stats': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Get a player's record */
    get: operations['playerStats'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/site': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Get the caller's site */
    get: operations['site'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
}
export type webhooks = Record<string, never>;
export interface components {
  schemas: {
    /** @description The solver's finding about a deal. */
    Analysis: {
      /** @description How far the job has got. */
      status: components['schemas']['JobStatus'];
      /** @description Null until the job is done. */
      verdict: components['schemas']['Verdict'] | null;
      /** @description Set for a winnable deal. */
      difficulty: components['schemas']['Difficulty'] | null;
      /** @description The moves in the solution, up to where auto complete takes over. */
      solutionLength: number | null;
    };
    /** @description Moves to play, all or none. */
    BatchInput: {
      /** @description The moves, in order. */
      moves: components['schemas']['BatchMoveInput'][];
      /** @description Refuse with `VERSION_CONFLICT` unless the game is at this version. */
      expectedVersion?: number;
    };
    /** @description One move of a batch. */
    BatchMoveInput: {
      /** @description The card to move, with the run on it: `TD`, `10d` or `10♦`. */
      card: string;
      /** @description The pile to move it to. Without one, the move is a click. */
      to?: string | null;
      /** @description Ignored, so that a move from the API can be sent back as it is. */
      from?: string;
      /** @description Ignored, so that a move from the API can be sent back as it is. */
      count?: number;
      /** @description Ignored, so that a move from the API can be sent back as it is. */
      click?: boolean;
      /** @description Ignored, so that a move from the API can be sent back as it is. */
      automatic?: boolean;
    };
    /** @description Where every card lies. A card is its rank (A23456789TJQK) then suit (CDHS). */
    Board: {
      /** @description The eight columns, buried card first. The first is `column-1`. */
      columns: string[][];
      /** @description The free cells, null where empty. The first is `cell-1`. */
      cells: (string | null)[];
      /** @description The cards that are home. */
      foundations: components['schemas']['Foundations'];
    };
    /** @description A board to import, which may be mid-game. */
    BoardInput: {
      /** @description The eight columns, buried card first. */
      columns: string[][];
      /** @description The free cells. Empty by default. */
      cells?: (string | null)[];
      /** @description The cards that are home. By default, what the variant starts with. */
      foundations?: components['schemas']['FoundationsInput'];
    };
    /** @description The one winnable board of a variant and date, the same on every site. */
    Daily: {
      /**
       * @description The id of a variant, such as `streets-and-alleys`.
       * @example streets-and-alleys
       * @example penelopes-web
       * @example beleaguered-castle
       * @example stronghold
       * @example fastness
       * @example siegecraft
       * @example citadel
       */
      variant: string;
      /**
       * Format: date
       * @description The board's date.
       */
      date: string;
      /** @description The board. */
      deal: components['schemas']['Deal'];
      /**
       * Format: date-time
       * @description When the site's next board appears.
       */
      nextAt: string;
      /**
       * Format: date
       * @description Today's date in the site's time zone.
       */
      today: string;
      /**
       * Format: date
       * @description The earliest date in the archive.
       */
      firstDate: string;
    };
    /** @description Which daily board to play. */
    DailyGameInput: {
      /**
       * Format: date
       * @description An earlier date, as YYYY-MM-DD. By default, today in the site's time zone.
       */
      date?: string;
      /** @description The playing aids, if the game is new. */
      settings?: components['schemas']['GameSettingsInput'];
    };
    /** @description A starting board. The same variant and layout always have the same id. */
    Deal: {
      /** @description The deal's id. */
      id: string;
      /**
       * @description The id of a variant, such as `streets-and-alleys`.
       * @example streets-and-alleys
       * @example penelopes-web
       * @example beleaguered-castle
       * @example stronghold
       * @example fastness
       * @example siegecraft
       * @example citadel
       */
      variant: string;
      /** @description Its deal number. Null for an imported or daily board. */
      number: number | null;
      /** @description The layout. */
      board: components['schemas']['Board'];
      /** @description Null until somebody asks for one. */
      analysis: components['schemas']['Analysis'] | null;
    };
    /** @description A variant alone deals at random. Add at most one of `number`, `winnable`, `board` and `text`. */
    DealInput: {
      /**
       * @description The id of a variant, such as `streets-and-alleys`.
       * @example streets-and-alleys
       * @example penelopes-web
       * @example beleaguered-castle
       * @example stronghold
       * @example fastness
       * @example siegecraft
       * @example citadel
       */
      variant: string;
      /** @description Deal this number. */
      number?: number;
      /** @description Deal a random board that is proved winnable. */
      winnable?: boolean;
      /** @description With `winnable`: how hard it should be. */
      difficulty?: components['schemas']['Difficulty'];
      /** @description Import this board. */
      board?: components['schemas']['BoardInput'];
      /** @description Import this board text, in Freecell Solver's format: at most 16384 characters. */
      text?: string;
    };
    /** @description One page of a list of Deal. */
    DealPage: {
      /** @description The items of this page. */
      items: components['schemas']['Deal'][];
      /** @description Pass it as `cursor` for the next page. Null on the last page. */
      nextCursor: string | null;
    };
    /**
     * @description A third of a variant's winnable deals, by a measure of search.
     * @enum {string}
     */
    Difficulty: 'easy' | 'medium' | 'hard';
    /**
     * @description What an empty column takes.
     * @enum {string}
     */
    EmptyColumnRule: 'any' | 'king';
    /** @description What is wrong with one field of a request. */
    FieldError: {
      /** @description The path to the field, as in `moves.2.card`. */
      field: string;
      /** @description What is wrong with it. */
      message: string;
    };
    /**
     * @description What is on the foundations after the deal.
     * @enum {string}
     */
    FoundationStart: 'empty' | 'aces' | 'playable';
    /** @description The four foundations. */
    Foundations: {
      /** @description How many clubs are home, 0 to 13. */
      clubs: number;
      /** @description How many diamonds are home, 0 to 13. */
      diamonds: number;
      /** @description How many hearts are home, 0 to 13. */
      hearts: number;
      /** @description How many spades are home, 0 to 13. */
      spades: number;
    };
    /** @description The four foundations. */
    FoundationsInput: {
      /** @description How many clubs are home, 0 to 13. */
      clubs?: number;
      /** @description How many diamonds are home, 0 to 13. */
      diamonds?: number;
      /** @description How many hearts are home, 0 to 13. */
      hearts?: number;
      /** @description How many spades are home, 0 to 13. */
      spades?: number;
    };
    /** @description One player's play of one deal. */
    Game: {
      /** @description The game's id. */
      id: string;
      /**
       * @description The id of a variant, such as `streets-and-alleys`.
       * @example streets-and-alleys
       * @example penelopes-web
       * @example beleaguered-castle
       * @example stronghold
       * @example fastness
       * @example siegecraft
       * @example citadel
       */
      variant: string;
      /** @description The deal's id. */
      dealId: string;
      /** @description Null for an imported or daily board. */
      dealNumber: number | null;
      /** @description The deal's difficulty, if it was known when the game began. */
      difficulty: components['schemas']['Difficulty'] | null;
      /** @description The player's id. */
      playerId: string;
      /** @description The site's own id for the player. */
      externalId: string | null;
      /** @description Where the game stands. */
      status: components['schemas']['GameStatus'];
      /** @description Rises with every change. */
      version: number;
      /** @description Where every card lies now. */
      board: components['schemas']['Board'];
      /** @description Set for a game of the daily board. */
      daily: components['schemas']['GameDaily'] | null;
      /** @description Every move that can be played now. */
      legalMoves: components['schemas']['LegalMove'][];
      /** @description What the last change did, in order, for animation. */
      lastMoves: components['schemas']['PlayedMove'][];
      /** @description The player's moves on the current line. Undo lowers it. */
      moveCount: number;
      /** @description How many moves were undone. */
      undoCount: number;
      /** @description How many positions got a hint. */
      hintCount: number;
      /** @description Whether there is a move to undo. */
      canUndo: boolean;
      /** @description Whether there is an undone move to play again. */
      canRedo: boolean;
      settings: components['schemas']['GameSettings'];
      /**
       * Format: date-time
       * @description When the game was created.
       */
      startedAt: string;
      /** @description When it was won. */
      finishedAt: string | null;
    };
    /** @description What makes a game a daily one. */
    GameDaily: {
      /**
       * Format: date
       * @description The board's date.
       */
      date: string;
      /** @description Whether it was started and won on that date, in the site's time zone. */
      ranked: boolean;
      /** @description Whether it took a hint. */
      assisted: boolean;
    };
    /** @description Either `dealId`, or anything that makes a deal. */
    GameInput: {
      /** @description Play this deal. */
      dealId?: string;
      /**
       * @description The variant to deal. Alone, it deals at random.
       * @example streets-and-alleys
       * @example penelopes-web
       * @example beleaguered-castle
       * @example stronghold
       * @example fastness
       * @example siegecraft
       * @example citadel
       */
      variant?: string;
      /** @description Deal this number. */
      number?: number;
      /** @description Deal a random board that is proved winnable. */
      winnable?: boolean;
      /** @description With `winnable`: how hard it should be. */
      difficulty?: components['schemas']['Difficulty'];
      /** @description Import this board. */
      board?: components['schemas']['BoardInput'];
      /** @description Import this board text, in Freecell Solver's format: at most 16384 characters. */
      text?: string;
      /** @description The playing aids. */
      settings?: components['schemas']['GameSettingsInput'];
    };
    /** @description One page of a list of Game. */
    GamePage: {
      /** @description The items of this page. */
      items: components['schemas']['Game'][];
      /** @description Pass it as `cursor` for the next page. Null on the last page. */
      nextCursor: string | null;
    };
    /** @description The playing aids. */
    GameSettings: {
      /** @description Whether a move with no destination, a click, is allowed. */
      autoplay: boolean;
      /** @description Whether the cards go home by themselves once none lies on a lower one. */
      autoComplete: boolean;
    };
    /** @description The playing aids to set. Both start switched on. */
    GameSettingsInput: {
      /** @description Whether a move with no destination, a click, is allowed. */
      autoplay?: boolean;
      /** @description Whether the cards go home by themselves once none lies on a lower one. */
      autoComplete?: boolean;
    };
    /**
     * @description Where a game stands.
     * @enum {string}
     */
    GameStatus: 'playing' | 'stuck' | 'won';
    /** @description Changes to a game. */
    GameUpdateInput: {
      /** @description The playing aids to change. */
      settings: components['schemas']['GameSettingsInput'];
      /** @description Refuse with `VERSION_CONFLICT` unless the game is at this version. */
      expectedVersion?: number;
    };
    /** @description The solver's advice on one position of a game. */
    Hint: {
      /** @description The hint's id. */
      id: string;
      /** @description The game's id. */
      gameId: string;
      /** @description The version of the game that the hint is about. */
      gameVersion: number;
      /** @description How far the job has got. */
      status: components['schemas']['JobStatus'];
      /** @description Null until the job is done. */
      verdict: components['schemas']['Verdict'] | null;
      /** @description If `winnable`, the start of a winning line. If `unknown`, a best guess. */
      move: components['schemas']['Move'] | null;
      /** @description If `winnable`, the player's moves in that line, this one included. */
      movesLeft: number | null;
      /** @description If `unwinnable`, how many undos reach the latest position proved winnable. Null if none is. */
      undoSteps: number | null;
      /** @description One sentence for the player. */
      explanation: string | null;
    };
    /**
     * @description How far a solver job has got.
     * @enum {string}
     */
    JobStatus: 'queued' | 'running' | 'done' | 'failed';
    /** @description One ranked win of a daily board. */
    LeaderboardEntry: {
      /** @description From 1: unassisted first, then fewest moves, then least time. */
      rank: number;
      /** @description The player's name. It is plain text: escape it in HTML. */
      displayName: string;
      /** @description The moves up to where auto complete could take over. */
      rankedMoves: number;
      /** @description From the game's start to its win, by the server's clock. */
      seconds: number;
      /** @description Whether the game took a hint. */
      assisted: boolean;
      /** @description With a secret key: the site's own id for the player. */
      externalId?: string | null;
      /** @description With a secret key: the game's id. */
      gameId?: string;
    };
    /** @description One page of a list of LeaderboardEntry. */
    LeaderboardEntryPage: {
      /** @description The items of this page. */
      items: components['schemas']['LeaderboardEntry'][];
      /** @description Pass it as `cursor` for the next page. Null on the last page. */
      nextCursor: string | null;
      /** @description The caller's own entry, on whichever page it is. */
      me: components['schemas']['LeaderboardEntry'] | null;
    };
    /** @description A move that can be played now. */
    LegalMove: {
      /** @description The card that moves, or the deepest card of the run that does. */
      card: string;
      /** @description `column-1` to `column-8`, `cell-1` and so on, or `foundation`. */
      from: string;
      /** @description `column-1` to `column-8`, `cell-1` and so on, or `foundation`. */
      to: string;
      /** @description How many cards move. */
      count: number;
      /** @description Whether clicking the card plays this move. */
      click: boolean;
    };
    /** @description An account's credentials. */
    LoginInput: {
      /** @description The username. */
      username: string;
      /** @description The password. */
      password: string;
    };
    /** @description One move of a card or a run. */
    Move: {
      /** @description The card that moves, or the deepest card of the run that does. */
      card: string;
      /** @description `column-1` to `column-8`, `cell-1` and so on, or `foundation`. */
      from: string;
      /** @description `column-1` to `column-8`, `cell-1` and so on, or `foundation`. */
      to: string;
      /** @description How many cards move. */
      count: number;
    };
    /** @description A move to play. */
    MoveInput: {
      /** @description The card to move, with the run on it: `TD`, `10d` or `10♦`. */
      card: string;
      /** @description The pile to move it to. Without one, the move is a click. */
      to?: string | null;
      /** @description Ignored, so that a move from the API can be sent back as it is. */
      from?: string;
      /** @description Ignored, so that a move from the API can be sent back as it is. */
      count?: number;
      /** @description Ignored, so that a move from the API can be sent back as it is. */
      click?: boolean;
      /** @description Ignored, so that a move from the API can be sent back as it is. */
      automatic?: boolean;
      /** @description Refuse with `VERSION_CONFLICT` unless the game is at this version. */
      expectedVersion?: number;
    };
    /** @description A move that was played. */
    PlayedMove: {
      /** @description The card that moves, or the deepest card of the run that does. */
      card: string;
      /** @description `column-1` to `column-8`, `cell-1` and so on, or `foundation`. */
      from: string;
      /** @description `column-1` to `column-8`, `cell-1` and so on, or `foundation`. */
      to: string;
      /** @description How many cards move. */
      count: number;
      /** @description Whether auto complete played it. */
      automatic: boolean;
    };
    /** @description One page of a list of PlayedMove. */
    PlayedMovePage: {
      /** @description The items of this page. */
      items: components['schemas']['PlayedMove'][];
      /** @description Pass it as `cursor` for the next page. Null on the last page. */
      nextCursor: string | null;
    };
    /** @description Somebody who plays on one site. */
    Player: {
      /** @description The player's id. */
      id: string;
      /** @description Guest or member. */
      kind: components['schemas']['PlayerKind'];
      /** @description The name on leaderboards. It is plain text: escape it in HTML. */
      displayName: string;
      /** @description The site's own id for this user. */
      externalId: string | null;
    };
    /** @description A guest, or with a secret key and `externalId`, one of the site's own users. */
    PlayerInput: {
      /** @description The site's own id for its user. It names the same member every time. */
      externalId?: string;
      /** @description The name on leaderboards. It never defaults to `externalId`. */
      displayName?: string;
      /** @description With `externalId`: a guest's token, whose games the member takes. */
      guestToken?: string;
    };
    /**
     * @description Whether a player has an account.
     * @enum {string}
     */
    PlayerKind: 'guest' | 'member';
    /** @description Changes to a player. */
    PlayerUpdateInput: {
      /** @description The name on leaderboards. */
      displayName: string;
    };
    /** @description An error, as in RFC 9457. A refused request changes nothing. */
    Problem: {
      /** @description Always `about:blank`: `code` tells errors apart. */
      type: string;
      /** @description The status code's name. */
      title: string;
      /** @description The HTTP status code. */
      status: number;
      /**
       * @description The stable name of the error.
       * @enum {string}
       */
      code:
        | 'INVALID_REQUEST'
        | 'UNAUTHENTICATED'
        | 'FORBIDDEN'
        | 'LOGIN_REQUIRED'
        | 'DAILY_IN_PROGRESS'
        | 'NOT_FOUND'
        | 'NO_SOLUTION'
        | 'VERSION_CONFLICT'
        | 'GAME_OVER'
        | 'NOTHING_TO_UNDO'
        | 'NOTHING_TO_REDO'
        | 'USERNAME_TAKEN'
        | 'TOO_LARGE'
        | 'INVALID_BOARD'
        | 'IDEMPOTENCY_KEY_REUSED'
        | 'LIMIT_REACHED'
        | 'ILLEGAL_MOVE'
        | 'RATE_LIMITED'
        | 'INTERNAL_ERROR'
        | 'UNAVAILABLE';
      /** @description What went wrong, for a person. */
      detail: string;
      /** @description With `INVALID_REQUEST`: the fields at fault. */
      errors?: components['schemas']['FieldError'][];
      /**
       * @description With `ILLEGAL_MOVE`: the rule that the move breaks.
       * @enum {string}
       */
      reason?:
        | 'CARD_BLOCKED'
        | 'DOES_NOT_FIT'
        | 'RUN_TOO_LONG'
        | 'KING_REQUIRED'
        | 'CELL_OCCUPIED'
        | 'FOUNDATION_IS_FINAL'
        | 'NO_SUCH_PILE'
        | 'NO_DESTINATION'
        | 'DESTINATION_REQUIRED';
      /** @description In a batch: which move was refused, counting from 0. */
      index?: number;
      /** @description With `VERSION_CONFLICT`: the game's version. */
      currentVersion?: number;
      /** @description With `RATE_LIMITED` and `UNAVAILABLE`: seconds to wait. */
      retryAfter?: number;
    };
    /** @description A new account. */
    RegistrationInput: {
      /** @description Letters, digits and `. _ @ + -`. Letter case does not matter. */
      username: string;
      /** @description At least 8 characters. */
      password: string;
      /** @description The name on leaderboards. By default the username, up to any `@`. */
      displayName?: string;
    };
    /** @description A player and a token that names them. */
    Session: {
      /** @description Who the token names. */
      player: components['schemas']['Player'];
      /** @description Send it as `Authorization: Bearer TOKEN`. It is shown only here. */
      token: string;
      /**
       * Format: date-time
       * @description When the token expires if it is not used. Use extends it.
       */
      expiresAt: string;
    };
    /** @description The site that the caller belongs to. */
    Site: {
      /** @description The site's id. */
      id: string;
      /** @description The site's name. */
      name: string;
      /** @description The IANA time zone whose midnight turns its day. */
      timeZone: string;
      /** @description Whether visitors may register and log in with a password. */
      registration: boolean;
    };
    /** @description A winning line, replayed through the engine. */
    Solution: {
      /** @description The moves, up to where auto complete takes over. */
      moves: components['schemas']['Move'][];
    };
    /** @description How far to undo or redo. */
    StepsInput: {
      /** @description How many moves: 1 by default. More than there are means all. */
      steps?: number;
      /** @description Refuse with `VERSION_CONFLICT` unless the game is at this version. */
      expectedVersion?: number;
    };
    /** @description One set of rules. */
    Variant: {
      /**
       * @description The id of a variant, such as `streets-and-alleys`.
       * @example streets-and-alleys
       * @example penelopes-web
       * @example beleaguered-castle
       * @example stronghold
       * @example fastness
       * @example siegecraft
       * @example citadel
       */
      id: string;
      /** @description Its name, for players. */
      name: string;
      /** @description How many free cells it has. */
      cells: number;
      emptyColumn: components['schemas']['EmptyColumnRule'];
      /** @description Whether a run moves as one move. */
      runs: boolean;
      /** @description Whether a card may come back from a foundation. */
      takeBack: boolean;
      foundationStart: components['schemas']['FoundationStart'];
      /** @description The rules in a paragraph of plain text. */
      howToPlay: string;
      /** @description Advice on strategy, a sentence or two each. */
      tips: string[];
    };
    /** @description One page of a list of Variant. */
    VariantPage: {
      /** @description The items of this page. */
      items: components['schemas']['Variant'][];
      /** @description Pass it as `cursor` for the next page. Null on the last page. */
      nextCursor: string | null;
    };
    /** @description A player's record in one variant. */
    VariantStats: {
      /**
       * @description The id of a variant, such as `streets-and-alleys`.
       * @example streets-and-alleys
       * @example penelopes-web
       * @example beleaguered-castle
       * @example stronghold
       * @example fastness
       * @example siegecraft
       * @example citadel
       */
      variant: string;
      /** @description Games started. */
      played: number;
      /** @description Games won. */
      won: number;
      /** @description The fewest moves in a win. Imported boards do not count. */
      bestMoves: number | null;
      /** @description The least time for a win. Imported boards do not count. */
      bestSeconds: number | null;
      /** @description Ranked daily wins on consecutive dates, up to today or yesterday. */
      dailyStreak: number;
      /** @description The longest such streak. */
      bestDailyStreak: number;
    };
    /** @description One page of a list of VariantStats. */
    VariantStatsPage: {
      /** @description The items of this page. */
      items: components['schemas']['VariantStats'][];
      /** @description Pass it as `cursor` for the next page. Null on the last page. */
      nextCursor: string | null;
    };
    /**
     * @description What the solver found.
     * @enum {string}
     */
    Verdict: 'winnable' | 'unwinnable' | 'unknown';
  };
  responses: never;
  parameters: never;
  requestBodies: never;
  headers: never;
  pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
  variants: {
    parameters: {
      query?: {
        /** @description How many to return: 20 by default, at most 100. */
        limit?: number;
        /** @description The previous page's `nextCursor`. */
        cursor?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The variants. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['VariantPage'];
        };
      };
      /** @description Refused. */
      '4XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description Not served. */
      '5XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  deals: {
    parameters: {
      query?: {
        /** @description Only deals of this variant. */
        variant?: string;
        /** @description Only deals with this verdict. */
        verdict?: components['schemas']['Verdict'];
        /** @description Only winnable deals of this difficulty. */
        difficulty?: components['schemas']['Difficulty'];
        /** @description The lowest number. */
        numberFrom?: number;
        /** @description The highest number. */
        numberTo?: number;
        /** @description How many to return: 20 by default, at most 100. */
        limit?: number;
        /** @description The previous page's `nextCursor`. */
        cursor?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The deals. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['DealPage'];
        };
      };
      /** @description Refused. */
      '4XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description Not served. */
      '5XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  createDeal: {
    parameters: {
      query?: {
        /** @description With a `text/plain` body: the variant of the board. */
        variant?: string;
      };
      header?: {
        /** @description Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['DealInput'];
        'text/plain': string;
      };
    };
    responses: {
      /** @description The deal. */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Deal'];
        };
      };
      /** @description Refused. */
      '4XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description Not served. */
      '5XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  deal: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The deal's id. */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The deal. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Deal'];
        };
      };
      /** @description Refused. */
      '4XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description Not served. */
      '5XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  dealByNumber: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description A Microsoft FreeCell deal number. */
        number: number;
        /** @description The id of a variant, such as `streets-and-alleys`. */
        variant: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The deal. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Deal'];
        };
      };
      /** @description Refused. */
      '4XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description Not served. */
      '5XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  dealText: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The deal's id. */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The board text. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'text/plain': string;
        };
      };
      /** @description Refused. */
      '4XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description Not served. */
      '5XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  dealPicture: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The deal's id. */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The picture. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'image/svg+xml': string;
        };
      };
      /** @description Refused. */
      '4XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description Not served. */
      '5XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  analysis: {
    parameters: {
      query?: {
        /** @description Hold the request until the job ends, for up to this many seconds (at most 25). */
        wait?: number;
      };
      header?: never;
      path: {
        /** @description The deal's id. */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The analysis. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Analysis'];
        };
      };
      /** @description Refused. */
      '4XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description Not served. */
      '5XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  analyseDeal: {
    parameters: {
      query?: {
        /** @description Hold the request until the job ends, for up to this many seconds (at most 25). */
        wait?: number;
      };
      header?: {
        /** @description Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource. */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The deal's id. */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The job has ended. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Analysis'];
        };
      };
      /** @description Poll `Location` for the answer. */
      202: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Analysis'];
        };
      };
      /** @description Refused. */
      '4XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description Not served. */
      '5XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  solution: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The deal's id. */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The solution. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Solution'];
        };
      };
      /** @description Refused. */
      '4XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description Not served. */
      '5XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  games: {
    parameters: {
      query?: {
        /** @description Only games of this variant. */
        variant?: string;
        /** @description Only games with this status. */
        status?: components['schemas']['GameStatus'];
        /** @description Only games of this user of the site. */
        externalId?: string;
        /** @description Only games of this date's daily boards. */
        dailyDate?: string;
        /** @description Only games won after this ISO 8601 time. */
        finishedAfter?: string;
        /** @description How many to return: 20 by default, at most 100. */
        limit?: number;
        /** @description The previous page's `nextCursor`. */
        cursor?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The games. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['GamePage'];
        };
      };
      /** @description Refused. */
      '4XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description Not served. */
      '5XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  createGame: {
    parameters: {
      query?: {
        /** @description With a `text/plain` body: the variant of the board. */
        variant?: string;
      };
      header?: {
        /** @description Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': components['schemas']['GameInput'];
        'text/plain': string;
      };
    };
    responses: {
      /** @description The game. */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Game'];
        };
      };
      /** @description Refused. */
      '4XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description Not served. */
      '5XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  game: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The game's id. */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The game. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Game'];
        };
      };
      /** @description Refused. */
      '4XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description Not served. */
      '5XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  updateGame: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource. */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The game's id. */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['GameUpdateInput'];
      };
    };
    responses: {
      /** @description The game after the change. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Game'];
        };
      };
      /** @description Refused. */
      '4XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description Not served. */
      '5XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  gameMoves: {
    parameters: {
      query?: {
        /** @description How many to return: 200 by default, at most 1000. */
        limit?: number;
        /** @description The previous page's `nextCursor`. */
        cursor?: string;
      };
      header?: never;
      path: {
        /** @description The game's id. */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The moves, oldest first. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PlayedMovePage'];
        };
      };
      /** @description Refused. */
      '4XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description Not served. */
      '5XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  playMove: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource. */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The game's id. */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['MoveInput'];
      };
    };
    responses: {
      /** @description The game after the change. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Game'];
        };
      };
      /** @description Refused. */
      '4XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description Not served. */
      '5XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  playMoves: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource. */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The game's id. */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['BatchInput'];
      };
    };
    responses: {
      /** @description The game after the change. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Game'];
        };
      };
      /** @description Refused. */
      '4XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description Not served. */
      '5XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  undo: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource. */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The game's id. */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': components['schemas']['StepsInput'];
      };
    };
    responses: {
      /** @description The game after the change. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Game'];
        };
      };
      /** @description Refused. */
      '4XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description Not served. */
      '5XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  redo: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource. */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The game's id. */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': components['schemas']['StepsInput'];
      };
    };
    responses: {
      /** @description The game after the change. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Game'];
        };
      };
      /** @description Refused. */
      '4XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description Not served. */
      '5XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  restart: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource. */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The game's id. */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': components['schemas']['StepsInput'];
      };
    };
    responses: {
      /** @description The game after the change. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Game'];
        };
      };
      /** @description Refused. */
      '4XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description Not served. */
      '5XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  requestHint: {
    parameters: {
      query?: {
        /** @description Hold the request until the job ends, for up to this many seconds (at most 25). */
        wait?: number;
      };
      header?: {
        /** @description Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource. */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The game's id. */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The job has ended. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Hint'];
        };
      };
      /** @description Poll `Location` for the answer. */
      202: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Hint'];
        };
      };
      /** @description Refused. */
      '4XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description Not served. */
      '5XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  hint: {
    parameters: {
      query?: {
        /** @description Hold the request until the job ends, for up to this many seconds (at most 25). */
        wait?: number;
      };
      header?: never;
      path: {
        /** @description The hint's id. */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The hint. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Hint'];
        };
      };
      /** @description Refused. */
      '4XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description Not served. */
      '5XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  daily: {
    parameters: {
      query?: {
        /** @description An earlier date, as YYYY-MM-DD. By default, today in the site's time zone. */
        date?: string;
      };
      header?: never;
      path: {
        /** @description The id of a variant, such as `streets-and-alleys`. */
        variant: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The board. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Daily'];
        };
      };
      /** @description It matches `If-None-Match`. */
      304: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      /** @description Refused. */
      '4XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description Not served. */
      '5XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  playDaily: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource. */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The id of a variant, such as `streets-and-alleys`. */
        variant: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': components['schemas']['DailyGameInput'];
      };
    };
    responses: {
      /** @description The game that the player has already. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Game'];
        };
      };
      /** @description A new game. */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Game'];
        };
      };
      /** @description Refused. */
      '4XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description Not served. */
      '5XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  leaderboard: {
    parameters: {
      query?: {
        /** @description An earlier date, as YYYY-MM-DD. By default, today in the site's time zone. */
        date?: string;
        /** @description How many to return: 20 by default, at most 100. */
        limit?: number;
        /** @description The previous page's `nextCursor`. */
        cursor?: string;
      };
      header?: never;
      path: {
        /** @description The id of a variant, such as `streets-and-alleys`. */
        variant: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The ranked wins, best first. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['LeaderboardEntryPage'];
        };
      };
      /** @description Refused. */
      '4XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description Not served. */
      '5XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  createPlayer: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': components['schemas']['PlayerInput'];
      };
    };
    responses: {
      /** @description The player and their token. */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Session'];
        };
      };
      /** @description Refused. */
      '4XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description Not served. */
      '5XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  register: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['RegistrationInput'];
      };
    };
    responses: {
      /** @description The member and their token. */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Session'];
        };
      };
      /** @description Refused. */
      '4XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description Not served. */
      '5XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  login: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['LoginInput'];
      };
    };
    responses: {
      /** @description The member and a new token. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Session'];
        };
      };
      /** @description Refused. */
      '4XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description Not served. */
      '5XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  logout: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The token no longer works. */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      /** @description Refused. */
      '4XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description Not served. */
      '5XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  player: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The player's id, or `me` for the caller. */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The player. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Player'];
        };
      };
      /** @description Refused. */
      '4XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description Not served. */
      '5XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  deletePlayer: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource. */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The player's id, or `me` for the caller. */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The player is gone, with their tokens, games, hints and leaderboard entries. */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      /** @description Refused. */
      '4XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description Not served. */
      '5XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  updatePlayer: {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource. */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The player's id, or `me` for the caller. */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['PlayerUpdateInput'];
      };
    };
    responses: {
      /** @description The player. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Player'];
        };
      };
      /** @description Refused. */
      '4XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description Not served. */
      '5XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  playerStats: {
    parameters: {
      query?: {
        /** @description How many to return: 20 by default, at most 100. */
        limit?: number;
        /** @description The previous page's `nextCursor`. */
        cursor?: string;
      };
      header?: never;
      path: {
        /** @description The player's id, or `me` for the caller. */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description One item for each variant. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['VariantStatsPage'];
        };
      };
      /** @description Refused. */
      '4XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description Not served. */
      '5XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  site: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The site. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Site'];
        };
      };
      /** @description Refused. */
      '4XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
      /** @description Not served. */
      '5XX': {
        headers: {
          /** @description Seconds to wait. */
          'Retry-After'?: number;
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
}
