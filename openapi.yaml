# Generated from the code by `npm run generate`.
openapi: 3.1.0
info:
  title: Castellan
  description: |-
    Solitaire with proved deals, checked moves, solver hints and a daily board. GraphQL is at `/graphql`.

    **To start**, open each of these below and press Execute. The examples work as they stand.

    1. `POST /v1/players` gives a guest's token. This page sends it from then on; a program sends `Authorization: Bearer TOKEN`.
    2. `POST /v1/games` starts a game. Copy its `id`.
    3. `POST /v1/games/{id}/moves` plays a move, and `POST /v1/games/{id}/hints` asks the solver for one.

    If the server answers that it needs a key, give your site's under Authorize.
  version: "1"
tags:
  - name: players
    description: Guests, members and their tokens.
  - name: deals
    description: Variants, starting boards and what the solver says of them.
  - name: games
    description: A player's games and their moves.
  - name: hints
    description: The solver's advice during a game.
  - name: reviews
    description: "What the solver proves about a game: its losing move, its needless moves and par."
  - name: daily
    description: The board of the day, its leaderboard and standings.
  - name: challenges
    description: A site's tournaments.
  - name: webhooks
    description: A site's events, posted to its server.
  - name: desk
    description: Restricted keys for the people who run a site, and the audit of what they did.
servers:
  - url: /
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: A player's token, from `POST /v1/players`.
    apiKey:
      type: apiKey
      in: header
      name: X-Api-Key
      description: A site's publishable (`pk_…`), secret (`sk_…`) or restricted (`rk_…`) key. `x-scopes` lists the scopes that let a restricted key call an operation.
  schemas:
    Analysis:
      type: object
      properties:
        status:
          description: How far the job has got.
          $ref: "#/components/schemas/JobStatus"
        verdict:
          anyOf:
            - $ref: "#/components/schemas/Verdict"
            - type: "null"
          description: Null until it is known.
        difficulty:
          anyOf:
            - $ref: "#/components/schemas/Difficulty"
            - type: "null"
          description: Set for a winnable deal.
        solutionLength:
          description: "Par: the moves in the solution, up to where auto complete takes over. It only ever falls. Null while the job is under way."
          type:
            - integer
            - "null"
      required:
        - status
        - verdict
        - difficulty
        - solutionLength
      description: The solver's finding about a deal.
    Around:
      type: string
      enum:
        - me
      description: Whom a leaderboard is centred on.
    AuditEntry:
      type: object
      properties:
        id:
          type: string
          description: The entry's id.
        at:
          type: string
          format: date-time
          description: When the change was made.
        actor:
          type: string
          description: The name of the restricted key, or `Secret key`.
        keyId:
          description: The restricted key's id. The key may have been deleted since.
          type:
            - string
            - "null"
        action:
          type: string
          description: The operation's name in GraphQL, such as `voidGame`.
        target:
          description: The id of what was changed.
          type:
            - string
            - "null"
        targetName:
          description: Its name at the time, or for a game, its player's.
          type:
            - string
            - "null"
        formerName:
          description: The player's name until then, if the change renamed them.
          type:
            - string
            - "null"
        playerId:
          description: The player who was changed, or whose game was.
          type:
            - string
            - "null"
        detail:
          description: A few words on what changed, such as `banned, name locked`.
          type:
            - string
            - "null"
        reason:
          description: The reason that was given.
          type:
            - string
            - "null"
      required:
        - id
        - at
        - actor
        - keyId
        - action
        - target
        - targetName
        - formerName
        - playerId
        - detail
        - reason
      description: A change that was made with a secret or restricted key. What identifies a player is null once they are deleted, and to a restricted key without `moderation`.
    AuditEntryPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/AuditEntry"
          description: The items of this page.
        nextCursor:
          description: Pass it as `cursor` for the next page. Null on the last page.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      description: One page of a list of AuditEntry.
    BatchInput:
      type: object
      properties:
        moves:
          minItems: 1
          maxItems: 1000
          type: array
          items:
            $ref: "#/components/schemas/BatchMoveInput"
          description: The moves, in order.
        shortest:
          description: Ignored, so that a solution can be sent back as it is.
          type: boolean
        expectedVersion:
          description: Refuse with `VERSION_CONFLICT` unless the game is at this version.
          type: integer
          minimum: 0
      required:
        - moves
      additionalProperties: false
      description: Moves to play, all or none.
    BatchMoveInput:
      type: object
      properties:
        card:
          description: "The card to move, with the run on it: `TD`, `10d` or `10♦`. `stock` draws, deals or redeals."
          type: string
        to:
          description: The pile to move it to. Without one, the move is a click.
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
        from:
          description: The pile that the card is in. It is needed only to pick between twins, in Spider.
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
        count:
          description: Ignored, so that a move from the API can be sent back as it is.
          type: integer
        click:
          description: Ignored, so that a move from the API can be sent back as it is.
          type: boolean
        automatic:
          description: Ignored, so that a move from the API can be sent back as it is.
          type: boolean
        elapsedMs:
          description: Ignored, so that a move from the API can be sent back as it is.
          type:
            - integer
            - "null"
        revealed:
          description: Ignored, so that a move from the API can be sent back as it is.
          type: array
          items:
            $ref: "#/components/schemas/RevealedInput"
      required:
        - card
      additionalProperties: false
      description: One move of a batch.
    BlockedWords:
      type: object
      properties:
        words:
          maxItems: 1000
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 64
          description: Words and phrases, each matched whole, whatever its case or accents.
      required:
        - words
      description: What a site refuses in the names that players choose.
    BlockedWordsInput:
      type: object
      properties:
        words:
          maxItems: 1000
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 64
          description: Words and phrases, each matched whole, whatever its case or accents.
      required:
        - words
      additionalProperties: false
      description: A site's whole new list.
    Board:
      type: object
      properties:
        columns:
          type: array
          items:
            type: array
            items:
              type: string
          description: The face-up cards of each column, buried card first. The first is `column-1`.
        cells:
          type: array
          items:
            type:
              - string
              - "null"
          description: The free cells, null where empty. The first is `cell-1`.
        foundations:
          description: The cards that are home.
          $ref: "#/components/schemas/Foundations"
        faceDown:
          type: array
          items:
            type: integer
          description: How many cards lie face down under each column.
        stock:
          type: integer
          description: How many cards are in the stock.
        stockTop:
          description: The stock's top card where it lies face up, as in Pyramid.
          type:
            - string
            - "null"
        waste:
          type: array
          items:
            type: string
          description: The waste, with its playable card last.
        redealsLeft:
          description: How often the waste may still be redealt. Null is no limit.
          type:
            - integer
            - "null"
      required:
        - columns
        - cells
        - foundations
        - faceDown
        - stock
        - stockTop
        - waste
        - redealsLeft
      description: What a player sees of the cards. A card is its rank (A23456789TJQK) then suit (CDHS).
    BoardInput:
      type: object
      properties:
        columns:
          maxItems: 52
          type: array
          items:
            maxItems: 104
            type: array
            items:
              type: string
              maxLength: 16
          description: The face-up cards of each column, buried card first.
        cells:
          description: The free cells. Empty by default.
          maxItems: 52
          type: array
          items:
            anyOf:
              - type: string
                maxLength: 16
              - type: "null"
        foundations:
          description: The cards that are home. By default, what the variant starts with.
          $ref: "#/components/schemas/FoundationsInput"
        faceDownCards:
          description: The face-down cards under each column, buried card first.
          maxItems: 52
          type: array
          items:
            maxItems: 104
            type: array
            items:
              type: string
              maxLength: 16
        stockCards:
          description: The stock, with its next card first.
          maxItems: 104
          type: array
          items:
            type: string
            maxLength: 16
        waste:
          description: The waste, with its playable card last.
          maxItems: 104
          type: array
          items:
            type: string
            maxLength: 16
        redealsLeft:
          description: By default, all that the variant allows.
          anyOf:
            - type: integer
              minimum: 0
            - type: "null"
        faceDown:
          description: As in `Board`, so that a board from the API can be sent back with its hidden cards added.
          type: array
          items:
            type: integer
        stock:
          description: As in `Board`, so that a board from the API can be sent back with its hidden cards added.
          type: integer
        stockTop:
          description: As in `Board`, so that a board from the API can be sent back with its hidden cards added.
          type:
            - string
            - "null"
      required:
        - columns
      additionalProperties: false
      description: A board to import, which may be mid-game.
    Build:
      type: string
      enum:
        - any
        - alternate
        - suit
        - none
      description: Which suits a card builds on in a column.
    Challenge:
      type: object
      properties:
        id:
          type: string
          description: The challenge's id.
        name:
          type: string
          description: "Its name. It is plain text: escape it in HTML."
        description:
          description: Its rules or prizes, as plain text that may have line breaks.
          type:
            - string
            - "null"
        startsAt:
          type: string
          format: date-time
          description: When its rounds open.
        endsAt:
          type: string
          format: date-time
          description: A win before this time counts.
        status:
          description: Where it is in its time.
          $ref: "#/components/schemas/ChallengeStatus"
        hints:
          type: boolean
          description: Whether its games may take hints.
        entry:
          description: Who may play.
          $ref: "#/components/schemas/ChallengeEntry"
        invited:
          type: boolean
          description: Whether the caller's player is among its entrants, whatever its `entry`.
        rounds:
          type: array
          items:
            $ref: "#/components/schemas/Round"
          description: Its boards, which may be played in any order.
        notFound:
          description: "Only in the answer to a change of entrants: the `users` and `externalIds` that name no member."
          type: array
          items:
            type: string
      required:
        - id
        - name
        - description
        - startsAt
        - endsAt
        - status
        - hints
        - entry
        - invited
        - rounds
      description: "A site's tournament: some rounds, a time to play them in, and standings."
    ChallengeEntry:
      type: string
      enum:
        - members
        - invited
      description: Who may play a challenge.
    ChallengeInput:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: Its name.
        description:
          description: Its rules or prizes, as plain text. An empty one is none.
          type: string
          maxLength: 2000
        startsAt:
          description: When it opens, in ISO 8601. At once by default.
          type: string
          format: date-time
        endsAt:
          type: string
          format: date-time
          description: When it ends, in ISO 8601.
        rounds:
          minItems: 1
          maxItems: 20
          type: array
          items:
            $ref: "#/components/schemas/RoundInput"
          description: Its boards.
        hints:
          description: Whether its games may take hints. They may not by default.
          type: boolean
        entry:
          description: Who may play. Any member by default.
          $ref: "#/components/schemas/ChallengeEntry"
      required:
        - name
        - endsAt
        - rounds
      additionalProperties: false
      description: A challenge to create.
    ChallengePage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Challenge"
          description: The items of this page.
        nextCursor:
          description: Pass it as `cursor` for the next page. Null on the last page.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      description: One page of a list of Challenge.
    ChallengeStatus:
      type: string
      enum:
        - upcoming
        - open
        - ended
      description: Where a challenge is in its time.
    ChallengeUpdateInput:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: Its name.
        description:
          description: Its rules or prizes, as plain text. An empty one is none.
          type: string
          maxLength: 2000
        startsAt:
          description: When it opens, in ISO 8601. At once by default.
          type: string
          format: date-time
        endsAt:
          type: string
          format: date-time
          description: When it ends, in ISO 8601.
        rounds:
          minItems: 1
          maxItems: 20
          type: array
          items:
            $ref: "#/components/schemas/RoundInput"
          description: Its boards.
        hints:
          description: Whether its games may take hints. They may not by default.
          type: boolean
        entry:
          description: Who may play. Any member by default.
          $ref: "#/components/schemas/ChallengeEntry"
        reason:
          description: Why, for the audit. Players never see it.
          type: string
          minLength: 1
          maxLength: 500
      additionalProperties: false
      description: Changes to a challenge. Once it is open `rounds` and `startsAt` are fixed, and once it has ended `endsAt` is.
    Daily:
      type: object
      properties:
        variant:
          type: string
          description: The id of a variant, such as `streets-and-alleys`.
          example: streets-and-alleys
        date:
          type: string
          format: date
          description: The board's date.
        deal:
          description: The board.
          $ref: "#/components/schemas/Deal"
        scheduled:
          type: boolean
          description: Whether the site chose it, and did not leave it to chance.
        nextAt:
          type: string
          format: date-time
          description: When the site's next board appears.
        today:
          type: string
          format: date
          description: Today's date in the site's time zone.
        firstDate:
          type: string
          format: date
          description: The earliest date in the archive.
      required:
        - variant
        - date
        - deal
        - scheduled
        - nextAt
        - today
        - firstDate
      description: A site's winnable board for a variant and date. No other site has it, unless it was scheduled from a public deal.
    DailyGameInput:
      type: object
      properties:
        date:
          description: An earlier date, as YYYY-MM-DD. By default, today in the site's time zone.
          type: string
          format: date
        settings:
          description: The playing aids, if the game is new.
          $ref: "#/components/schemas/GameSettingsInput"
      additionalProperties: false
      description: Which daily board to play.
    DailyPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Daily"
          description: The items of this page.
        nextCursor:
          description: Pass it as `cursor` for the next page. Null on the last page.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      description: One page of a list of Daily.
    DailyResult:
      type: object
      properties:
        date:
          type: string
          format: date
          description: The board's date.
        won:
          type: boolean
          description: Whether they have won it, on its date or later, in a game that is not voided.
        ranked:
          type: boolean
          description: Whether that win is ranked.
      required:
        - date
        - won
        - ranked
      description: How a player did on one daily board.
    DailyResults:
      type: object
      properties:
        month:
          type: string
          pattern: ^\d{4}-(0[1-9]|1[0-2])$
          description: The month.
        days:
          type: array
          items:
            $ref: "#/components/schemas/DailyResult"
          description: The dates that they have a game of, earliest first.
      required:
        - month
        - days
      description: A player's daily games of one variant and month.
    DailySummary:
      type: object
      properties:
        started:
          type: integer
          description: How many members played it on its date.
        won:
          type: integer
          description: How many are on its leaderboard, assisted or not.
        medianSeconds:
          description: Of those wins, each in whole seconds. Null if there is none.
          type:
            - number
            - "null"
        medianMoves:
          description: Of their `rankedMoves`. Null if there is none.
          type:
            - number
            - "null"
        par:
          description: The deal's par. Null until it is known.
          type:
            - integer
            - "null"
        moves:
          type: array
          items:
            $ref: "#/components/schemas/MoveCount"
          description: The wins by their moves, fewest first.
      required:
        - started
        - won
        - medianSeconds
        - medianMoves
        - par
        - moves
      description: How the games for a rank went on one daily board, voided ones aside.
    Deal:
      type: object
      properties:
        id:
          type: string
          description: The deal's id.
        variant:
          type: string
          description: The id of a variant, such as `streets-and-alleys`.
          example: streets-and-alleys
        number:
          description: Its deal number. Null for an imported or secretly shuffled board.
          type:
            - integer
            - "null"
        board:
          description: What a player sees of it.
          $ref: "#/components/schemas/Board"
        puzzle:
          description: "Set for a puzzle: the moves to win it in."
          type:
            - integer
            - "null"
        analysis:
          anyOf:
            - $ref: "#/components/schemas/Analysis"
            - type: "null"
          description: Null until somebody asks for one, and while it is withheld.
      required:
        - id
        - variant
        - number
        - board
        - puzzle
        - analysis
      description: A starting board. The same variant and layout have the same id, unless it is a secret shuffle with hidden cards.
    DealInput:
      type: object
      properties:
        variant:
          type: string
          description: The id of a variant, such as `streets-and-alleys`.
          example: streets-and-alleys
        number:
          description: Deal this number.
          type: integer
          minimum: 1
          maximum: 2147483647
        winnable:
          description: Deal a random board that is proved winnable.
          type: boolean
        difficulty:
          description: "With `winnable`: how hard it should be."
          $ref: "#/components/schemas/Difficulty"
        puzzle:
          type: integer
          minimum: 4
          maximum: 15
          description: "In an open game: a late position whose shortest win is proved to take this many moves."
        board:
          description: Import this board.
          $ref: "#/components/schemas/BoardInput"
        text:
          description: "Import this board text, in Freecell Solver's format: at most 16384 characters."
          type: string
        layout:
          description: "With `text`: what its lines of cards are. By default columns, unless they can only be rows."
          $ref: "#/components/schemas/TextLayout"
      required:
        - variant
      additionalProperties: false
      description: "A variant alone deals at random: a secret shuffle if it hides cards. Add at most one of `number`, `winnable`, `puzzle`, `board` and `text`."
    DealOrder:
      type: string
      enum:
        - number
        - solution_length
      description: The order of a list of deals.
    DealPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Deal"
          description: The items of this page.
        nextCursor:
          description: Pass it as `cursor` for the next page. Null on the last page.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      description: One page of a list of Deal.
    Delivery:
      type: object
      properties:
        id:
          type: string
          description: The delivery's id, which every attempt sends as `webhook-id`.
        type:
          type: string
          description: The event's type, or `ping`.
        status:
          description: How far it has got.
          $ref: "#/components/schemas/DeliveryStatus"
        attempts:
          type: integer
          description: How many times it was sent.
        responseStatus:
          description: The HTTP status of the last attempt's answer.
          type:
            - integer
            - "null"
        error:
          description: Why the last attempt got no answer.
          type:
            - string
            - "null"
        createdAt:
          type: string
          format: date-time
          description: When the event happened.
        lastAttemptAt:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
          description: When the last attempt ended.
      required:
        - id
        - type
        - status
        - attempts
        - responseStatus
        - error
        - createdAt
        - lastAttemptAt
      description: One event on its way to one webhook.
    DeliveryPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Delivery"
          description: The items of this page.
        nextCursor:
          description: Pass it as `cursor` for the next page. Null on the last page.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      description: One page of a list of Delivery.
    DeliveryStatus:
      type: string
      enum:
        - pending
        - delivered
        - failed
      description: How far a delivery has got.
    Difficulty:
      type: string
      enum:
        - easy
        - medium
        - hard
      description: A third of a variant's winnable deals, by a measure of search.
    Direction:
      type: string
      enum:
        - down
        - both
      description: Which ranks a card builds on in a column.
    EmptyColumnRule:
      type: string
      enum:
        - any
        - king
        - none
      description: What an empty column takes.
    EntrantsInput:
      type: object
      properties:
        externalIds:
          description: The site's own ids for them. They need not have signed in yet.
          maxItems: 1000
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
        users:
          description: Members, each by `externalId` or else by username. One who is not found is passed over.
          maxItems: 1000
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
      additionalProperties: false
      description: Users of the site. Give either list, or both.
    Family:
      type: string
      enum:
        - open
        - klondike
        - spider
        - pyramid
        - golf
      description: Games that are played alike.
    Fan:
      type: string
      enum:
        - none
        - down
        - right
      description: How a pile's cards are spread.
    FieldError:
      type: object
      properties:
        field:
          type: string
          description: The path to the field, as in `moves.2.card`.
        message:
          type: string
          description: What is wrong with it.
      required:
        - field
        - message
      description: What is wrong with one field of a request.
    FoundationStart:
      type: string
      enum:
        - empty
        - aces
        - playable
      description: What is on the foundations after the deal.
    Foundations:
      type: object
      properties:
        clubs:
          type: integer
          minimum: 0
          maximum: 104
          description: How many clubs are home.
        diamonds:
          type: integer
          minimum: 0
          maximum: 104
          description: How many diamonds are home.
        hearts:
          type: integer
          minimum: 0
          maximum: 104
          description: How many hearts are home.
        spades:
          type: integer
          minimum: 0
          maximum: 104
          description: How many spades are home.
      required:
        - clubs
        - diamonds
        - hearts
        - spades
      description: The cards that are home. In Spider each run adds 13.
    FoundationsInput:
      type: object
      properties:
        clubs:
          type: integer
          minimum: 0
          maximum: 104
          description: How many clubs are home.
        diamonds:
          type: integer
          minimum: 0
          maximum: 104
          description: How many diamonds are home.
        hearts:
          type: integer
          minimum: 0
          maximum: 104
          description: How many hearts are home.
        spades:
          type: integer
          minimum: 0
          maximum: 104
          description: How many spades are home.
      additionalProperties: false
      description: The four foundations.
    Game:
      type: object
      properties:
        id:
          type: string
          description: The game's id.
        variant:
          type: string
          description: The id of a variant, such as `streets-and-alleys`.
          example: streets-and-alleys
        dealId:
          type: string
          description: The deal's id.
        dealNumber:
          description: Null for an imported or secretly shuffled board.
          type:
            - integer
            - "null"
        difficulty:
          anyOf:
            - $ref: "#/components/schemas/Difficulty"
            - type: "null"
          description: The deal's difficulty, if it was known when the game began.
        playerId:
          type: string
          description: The player's id.
        externalId:
          description: The site's own id for the player.
          type:
            - string
            - "null"
        displayName:
          description: "For the site: the player's name. It is plain text."
          type:
            - string
            - "null"
        status:
          description: Where the game stands.
          $ref: "#/components/schemas/GameStatus"
        version:
          type: integer
          description: Rises with every change.
        board:
          description: The cards as the player sees them now.
          $ref: "#/components/schemas/Board"
        score:
          description: In Klondike and Spider. Null in the other games.
          type:
            - integer
            - "null"
        daily:
          anyOf:
            - $ref: "#/components/schemas/GameDaily"
            - type: "null"
          description: Set for a game of the daily board.
        challenge:
          anyOf:
            - $ref: "#/components/schemas/GameChallenge"
            - type: "null"
          description: Set for a game of a challenge.
        legalMoves:
          type: array
          items:
            $ref: "#/components/schemas/LegalMove"
          description: Every move that can be played now.
        lastMoves:
          type: array
          items:
            $ref: "#/components/schemas/PlayedMove"
          description: What the last change did, in order, for animation.
        moveCount:
          type: integer
          description: The player's moves on the current line. Undo lowers it.
        rankedMoves:
          description: The moves, auto home's too, up to where auto complete could take over. Null before then. In a game with a stock, undone moves count too.
          type:
            - integer
            - "null"
        par:
          description: The deal's par when the game began, and then when it was won. Null before the deal's deep search.
          type:
            - integer
            - "null"
        beatPar:
          type: boolean
          description: Whether it is won, with fewer `rankedMoves` than `par`.
        puzzle:
          anyOf:
            - $ref: "#/components/schemas/GamePuzzle"
            - type: "null"
          description: Set for a game of a puzzle.
        undoCount:
          type: integer
          description: How many moves were undone.
        hintCount:
          type: integer
          description: How many positions got a hint.
        canUndo:
          type: boolean
          description: Whether there is a move to undo.
        canRedo:
          type: boolean
          description: Whether there is an undone move to play again.
        voided:
          type: boolean
          description: Whether its site has struck it from every ranking, streak and best.
        signals:
          description: "For the site: set for a ranked win, voided or not."
          anyOf:
            - type: array
              items:
                $ref: "#/components/schemas/Signal"
            - type: "null"
        settings:
          $ref: "#/components/schemas/GameSettings"
        startedAt:
          type: string
          format: date-time
          description: When the game was created.
        updatedAt:
          type: string
          format: date-time
          description: When the player last changed it.
        finishedAt:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
          description: When it was won.
      required:
        - id
        - variant
        - dealId
        - dealNumber
        - difficulty
        - playerId
        - externalId
        - status
        - version
        - board
        - score
        - daily
        - challenge
        - legalMoves
        - lastMoves
        - moveCount
        - rankedMoves
        - par
        - beatPar
        - puzzle
        - undoCount
        - hintCount
        - canUndo
        - canRedo
        - voided
        - settings
        - startedAt
        - updatedAt
        - finishedAt
      description: One player's play of one deal.
    GameChallenge:
      type: object
      properties:
        id:
          type: string
          description: The challenge's id.
        round:
          type: integer
          description: The round's number, from 1.
        ranked:
          type: boolean
          description: "Whether it counts: won before the challenge ended, not voided, and its player not banned."
        assisted:
          type: boolean
          description: Whether it took a hint, or was won in under 0.2 s a move and has not been reinstated.
      required:
        - id
        - round
        - ranked
        - assisted
      description: What makes a game a round of a challenge.
    GameDaily:
      type: object
      properties:
        date:
          type: string
          format: date
          description: The board's date.
        ranked:
          type: boolean
          description: "Whether it counts: started and won on that date in the site's time zone, a member's by then, not voided, and its player not banned."
        assisted:
          type: boolean
          description: Whether it took a hint, or was won in under 0.2 s a move and has not been reinstated.
      required:
        - date
        - ranked
        - assisted
      description: What makes a game a daily one.
    GameInput:
      type: object
      properties:
        dealId:
          description: Play this deal.
          type: string
        variant:
          description: The variant to deal. Alone, it deals at random.
          type: string
          example: streets-and-alleys
        number:
          description: Deal this number.
          type: integer
          minimum: 1
          maximum: 2147483647
        winnable:
          description: Deal a random board that is proved winnable.
          type: boolean
        difficulty:
          description: "With `winnable`: how hard it should be."
          $ref: "#/components/schemas/Difficulty"
        puzzle:
          type: integer
          minimum: 4
          maximum: 15
          description: "In an open game: a late position whose shortest win is proved to take this many moves."
        board:
          description: Import this board.
          $ref: "#/components/schemas/BoardInput"
        text:
          description: "Import this board text, in Freecell Solver's format: at most 16384 characters."
          type: string
        layout:
          description: "With `text`: what its lines of cards are. By default columns, unless they can only be rows."
          $ref: "#/components/schemas/TextLayout"
        settings:
          description: The playing aids.
          $ref: "#/components/schemas/GameSettingsInput"
      additionalProperties: false
      description: Either `dealId`, or anything that makes a deal.
    GameOrder:
      type: string
      enum:
        - started
        - updated
      description: What a list of games is sorted by, latest first.
    GamePage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Game"
          description: The items of this page.
        nextCursor:
          description: Pass it as `cursor` for the next page. Null on the last page.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      description: One page of a list of Game.
    GamePuzzle:
      type: object
      properties:
        target:
          type: integer
          description: The moves to win it in. No win is shorter.
        met:
          type: boolean
          description: Whether it is won, with no more `rankedMoves` than that.
      required:
        - target
        - met
      description: What makes a game a puzzle.
    GameSettings:
      type: object
      properties:
        autoplay:
          type: boolean
          description: Whether a move with no destination, a click, is allowed.
        autoComplete:
          type: boolean
          description: Whether the cards go home by themselves once none lies on a lower one.
        autoHome:
          type: boolean
          description: Whether each safe card goes home by itself after a move.
      required:
        - autoplay
        - autoComplete
        - autoHome
      description: The playing aids.
    GameSettingsInput:
      type: object
      properties:
        autoplay:
          type: boolean
          description: Whether a move with no destination, a click, is allowed.
        autoComplete:
          type: boolean
          description: Whether the cards go home by themselves once none lies on a lower one.
        autoHome:
          type: boolean
          description: Whether each safe card goes home by itself after a move.
      additionalProperties: false
      description: The playing aids to set. `autoHome` starts switched off, and the others on.
    GameStatus:
      type: string
      enum:
        - playing
        - stuck
        - won
      description: Where a game stands.
    GameUpdateInput:
      type: object
      properties:
        settings:
          description: The playing aids to change.
          $ref: "#/components/schemas/GameSettingsInput"
        expectedVersion:
          description: Refuse with `VERSION_CONFLICT` unless the game is at this version.
          type: integer
          minimum: 0
      required:
        - settings
      additionalProperties: false
      description: Changes to a game.
    HiddenCards:
      type: object
      properties:
        faceDown:
          type: array
          items:
            type: array
            items:
              type: string
          description: The face-down cards under each column, buried card first.
        stock:
          type: array
          items:
            type: string
          description: The stock, with its next card first.
      required:
        - faceDown
        - stock
      description: The cards that a deal's board only counts.
    Hint:
      type: object
      properties:
        id:
          type: string
          description: The hint's id.
        gameId:
          type: string
          description: The game's id.
        gameVersion:
          type: integer
          description: The version of the game that the hint is about.
        status:
          description: How far the job has got.
          $ref: "#/components/schemas/JobStatus"
        verdict:
          anyOf:
            - $ref: "#/components/schemas/Verdict"
            - type: "null"
          description: Null until the job is done.
        move:
          anyOf:
            - $ref: "#/components/schemas/Move"
            - type: "null"
          description: If `winnable`, the start of a winning line. If `unknown`, a best guess.
        movesLeft:
          description: If `winnable`, the player's moves in that line, this one included.
          type:
            - integer
            - "null"
        undoSteps:
          description: If `unwinnable`, how many undos reach the latest position proved winnable. Null if none is.
          type:
            - integer
            - "null"
        explanation:
          description: One sentence for the player, in the language of `lang`.
          type:
            - string
            - "null"
        reason:
          anyOf:
            - $ref: "#/components/schemas/HintReason"
            - type: "null"
          description: What `explanation` says, for a client that words it itself.
      required:
        - id
        - gameId
        - gameVersion
        - status
        - verdict
        - move
        - movesLeft
        - undoSteps
        - explanation
        - reason
      description: The solver's advice on one position of a game.
    HintReason:
      type: object
      properties:
        code:
          type: string
          description: One of `finish`, `clear_cell`, `empty_column`, `free_ace`, `free_for_foundation`, `dig_out`, `start_emptying`, `make_room`, `make_place`, `towards_home`, `towards_empty_column`, `uncover`, `turn_up`, `towards_turn_up`, `reach`, `join_suit`, `complete_run`, `allow_deal`, `go_on`, `clear_table`, `none`, `go_back`, `lost`. More may be added.
        card:
          description: The card that the move is for, if it is for one.
          type:
            - string
            - "null"
      required:
        - code
        - card
      description: Why a hint says what it says.
    JobStatus:
      type: string
      enum:
        - queued
        - running
        - done
        - failed
      description: How far a solver job has got.
    Key:
      type: object
      properties:
        id:
          type: string
          description: The key's id.
        siteId:
          type: string
          description: The site that it belongs to.
        name:
          type: string
          description: "Who holds it, as the audit shows them. It is plain text: escape it in HTML."
        scopes:
          type: array
          items:
            $ref: "#/components/schemas/Scope"
          description: What it may do.
        createdAt:
          type: string
          format: date-time
          description: When it was created.
        key:
          description: Send it as `X-Api-Key`. It is shown only when it is created.
          type: string
      required:
        - id
        - siteId
        - name
        - scopes
        - createdAt
      description: "A restricted key: it does the part of a secret key's work that its scopes name."
    KeyInput:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: Who will hold it.
        scopes:
          minItems: 1
          type: array
          items:
            $ref: "#/components/schemas/Scope"
          description: What it may do.
      required:
        - name
        - scopes
      additionalProperties: false
      description: A restricted key to create.
    KeyPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Key"
          description: The items of this page.
        nextCursor:
          description: Pass it as `cursor` for the next page. Null on the last page.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      description: One page of a list of Key.
    LeaderboardEntry:
      type: object
      properties:
        rank:
          type: integer
          description: "From 1: unassisted first, then fewest moves, then least time."
        displayName:
          type: string
          description: "The player's name. It is plain text: escape it in HTML."
        rankedMoves:
          type: integer
          description: The moves up to where auto complete could take over.
        seconds:
          type: number
          description: From the game's start to its win, by the server's clock.
        assisted:
          type: boolean
          description: Whether it took a hint, or was won in under 0.2 s a move and has not been reinstated.
        externalId:
          description: "With a secret key: the site's own id for the player."
          type:
            - string
            - "null"
        gameId:
          description: "With a secret key: the game's id."
          type: string
      required:
        - rank
        - displayName
        - rankedMoves
        - seconds
        - assisted
      description: One ranked win of a daily board.
    LeaderboardEntryPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/LeaderboardEntry"
          description: The items of this page.
        nextCursor:
          description: Pass it as `cursor` for the next page. Null on the last page.
          type:
            - string
            - "null"
        me:
          anyOf:
            - $ref: "#/components/schemas/LeaderboardEntry"
            - type: "null"
          description: The caller's own entry, on whichever page it is.
      required:
        - items
        - nextCursor
        - me
      description: One page of a list of LeaderboardEntry.
    LegalMove:
      type: object
      properties:
        card:
          type: string
          description: The card that moves, or the deepest card of the run that does. `stock` for a draw, a deal or a redeal.
        from:
          type: string
          description: "`column-1`, `cell-1` and so on, `foundation`, `stock` or `waste`."
        to:
          type: string
          description: Any of those, `discard`, or `columns` for Spider's deal.
        count:
          type: integer
          description: How many cards move.
        click:
          type: boolean
          description: Whether clicking the card plays this move.
      required:
        - card
        - from
        - to
        - count
        - click
      description: A move that can be played now.
    LoginInput:
      type: object
      properties:
        username:
          type: string
          minLength: 1
          maxLength: 64
          description: The username.
        password:
          type: string
          maxLength: 256
          description: The password.
      required:
        - username
        - password
      additionalProperties: false
      description: An account's credentials.
    Move:
      type: object
      properties:
        card:
          type: string
          description: The card that moves, or the deepest card of the run that does. `stock` for a draw, a deal or a redeal.
        from:
          type: string
          description: "`column-1`, `cell-1` and so on, `foundation`, `stock` or `waste`."
        to:
          type: string
          description: Any of those, `discard`, or `columns` for Spider's deal.
        count:
          type: integer
          description: How many cards move.
      required:
        - card
        - from
        - to
        - count
      description: One move of a card or a run.
    MoveCount:
      type: object
      properties:
        moves:
          type: integer
          description: The `rankedMoves` of their wins.
        players:
          type: integer
          description: How many players.
      required:
        - moves
        - players
      description: How many players won in one number of moves.
    MoveInput:
      type: object
      properties:
        card:
          description: "The card to move, with the run on it: `TD`, `10d` or `10♦`. `stock` draws, deals or redeals."
          type: string
        to:
          description: The pile to move it to. Without one, the move is a click.
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
        from:
          description: The pile that the card is in. It is needed only to pick between twins, in Spider.
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
        count:
          description: Ignored, so that a move from the API can be sent back as it is.
          type: integer
        click:
          description: Ignored, so that a move from the API can be sent back as it is.
          type: boolean
        automatic:
          description: Ignored, so that a move from the API can be sent back as it is.
          type: boolean
        elapsedMs:
          description: Ignored, so that a move from the API can be sent back as it is.
          type:
            - integer
            - "null"
        revealed:
          description: Ignored, so that a move from the API can be sent back as it is.
          type: array
          items:
            $ref: "#/components/schemas/RevealedInput"
        expectedVersion:
          description: Refuse with `VERSION_CONFLICT` unless the game is at this version.
          type: integer
          minimum: 0
      required:
        - card
      additionalProperties: false
      description: A move to play.
    Notation:
      type: string
      enum:
        - words
        - standard
      description: How a solution is written for people.
    PasswordChangeInput:
      type: object
      properties:
        current:
          type: string
          maxLength: 256
          description: The password until now.
        password:
          type: string
          minLength: 8
          maxLength: 256
          description: "The new password: at least 8 characters."
      required:
        - current
        - password
      additionalProperties: false
      description: The old password and the new.
    Period:
      type: string
      enum:
        - week
        - month
        - all
      description: Which daily boards standings are summed over.
    Pile:
      type: object
      properties:
        id:
          type: string
          description: Its name in moves. Every foundation is `foundation`.
        kind:
          description: What it is for.
          $ref: "#/components/schemas/PileKind"
        x:
          type: number
          description: From the left, in card widths.
        y:
          type: number
          description: From the top, in card heights.
        fan:
          description: How its cards are spread.
          $ref: "#/components/schemas/Fan"
      required:
        - id
        - kind
        - x
        - y
        - fan
      description: A pile, and where its first card lies on the table.
    PileKind:
      type: string
      enum:
        - column
        - cell
        - foundation
        - stock
        - waste
        - discard
      description: What a pile is for.
    PlayedMove:
      type: object
      properties:
        card:
          type: string
          description: The card that moves, or the deepest card of the run that does. `stock` for a draw, a deal or a redeal.
        from:
          type: string
          description: "`column-1`, `cell-1` and so on, `foundation`, `stock` or `waste`."
        to:
          type: string
          description: Any of those, `discard`, or `columns` for Spider's deal.
        count:
          type: integer
          description: How many cards move.
        automatic:
          type: boolean
          description: Whether the rules, auto home or auto complete played it.
        revealed:
          type: array
          items:
            $ref: "#/components/schemas/Revealed"
          description: The cards that it turned face up, in order.
        elapsedMs:
          description: "For the site, in a list of moves: the time since the player's action before it, by the server's clock. It is 0 for an automatic move and for all but the first of a batch, and null outside a contest."
          type:
            - integer
            - "null"
      required:
        - card
        - from
        - to
        - count
        - automatic
        - revealed
      description: A move that was played.
    PlayedMovePage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/PlayedMove"
          description: The items of this page.
        nextCursor:
          description: Pass it as `cursor` for the next page. Null on the last page.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      description: One page of a list of PlayedMove.
    Player:
      type: object
      properties:
        id:
          type: string
          description: The player's id.
        kind:
          description: Guest or member.
          $ref: "#/components/schemas/PlayerKind"
        displayName:
          type: string
          description: "The name on leaderboards. It is plain text: escape it in HTML."
        externalId:
          description: The site's own id for this user.
          type:
            - string
            - "null"
        banned:
          type: boolean
          description: A banned player can play, but none of their wins is ranked.
        nameLocked:
          type: boolean
          description: A locked name changes only when the site calls `updatePlayer`.
      required:
        - id
        - kind
        - displayName
        - externalId
        - banned
        - nameLocked
      description: Somebody who plays on one site.
    PlayerExport:
      type: object
      properties:
        exportedAt:
          type: string
          format: date-time
          description: When the export began.
        player:
          type: object
          properties:
            id:
              type: string
              description: The player's id.
            kind:
              description: Guest or member.
              $ref: "#/components/schemas/PlayerKind"
            displayName:
              type: string
              description: "The name on leaderboards. It is plain text: escape it in HTML."
            externalId:
              description: The site's own id for this user.
              type:
                - string
                - "null"
            banned:
              type: boolean
              description: A banned player can play, but none of their wins is ranked.
            nameLocked:
              type: boolean
              description: A locked name changes only when the site calls `updatePlayer`.
            siteId:
              type: string
            username:
              type:
                - string
                - "null"
            createdAt:
              type: string
              format: date-time
          required:
            - id
            - kind
            - displayName
            - externalId
            - banned
            - nameLocked
            - siteId
            - username
            - createdAt
          description: The player and their account, without the password.
        tokens:
          type: array
          items:
            type: object
            propertyNames:
              type: string
            additionalProperties: {}
          description: When each of their tokens expires.
        games:
          type: array
          items:
            type: object
            propertyNames:
              type: string
            additionalProperties: {}
          description: Each game, oldest first, with its `moves` and the `undoneMoves` that redo would play. The site's copy has `signals` and `elapsedMs` too.
      required:
        - exportedAt
        - player
        - tokens
        - games
      additionalProperties: {}
      description: All that is held on a player. Further lists follow these.
    PlayerInput:
      type: object
      properties:
        externalId:
          description: The site's own id for its user. It names the same member every time.
          type: string
          minLength: 1
          maxLength: 200
        displayName:
          description: The name on leaderboards. It never defaults to `externalId`.
          type: string
          minLength: 1
          maxLength: 64
        guestToken:
          description: "With `externalId`: a guest's token, whose games the member takes."
          type: string
          maxLength: 200
      additionalProperties: false
      description: A guest, or with a secret key and `externalId`, one of the site's own users.
    PlayerKind:
      type: string
      enum:
        - guest
        - member
        - trial
      description: Whether a player has an account.
    PlayerPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Player"
          description: The items of this page.
        nextCursor:
          description: Pass it as `cursor` for the next page. Null on the last page.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      description: One page of a list of Player.
    PlayerUpdateInput:
      type: object
      properties:
        displayName:
          description: The name on leaderboards.
          type: string
          minLength: 1
          maxLength: 64
        banned:
          description: "For the site: take the player off every leaderboard, or put them back."
          type: boolean
        nameLocked:
          description: "For the site: keep the player, and their sign-ins, from changing the name."
          type: boolean
        reason:
          description: Why, for the audit. Players never see it.
          type: string
          minLength: 1
          maxLength: 500
      additionalProperties: false
      description: Changes to a player. Give at least one.
    Problem:
      type: object
      properties:
        type:
          type: string
          description: "Always `about:blank`: `code` tells errors apart."
        title:
          type: string
          description: The status code's name.
        status:
          type: integer
          description: The HTTP status code.
        code:
          type: string
          enum:
            - INVALID_REQUEST
            - UNAUTHENTICATED
            - FORBIDDEN
            - LOGIN_REQUIRED
            - DAILY_IN_PROGRESS
            - CHALLENGE_IN_PROGRESS
            - CHALLENGE_CLOSED
            - HINTS_DISABLED
            - CARDS_HIDDEN
            - NOT_FOUND
            - NO_SOLUTION
            - VERSION_CONFLICT
            - GAME_OVER
            - NOTHING_TO_UNDO
            - NOTHING_TO_REDO
            - USERNAME_TAKEN
            - TOO_LARGE
            - INVALID_BOARD
            - IDEMPOTENCY_KEY_REUSED
            - LIMIT_REACHED
            - ILLEGAL_MOVE
            - NAME_NOT_ALLOWED
            - RATE_LIMITED
            - INTERNAL_ERROR
            - UNAVAILABLE
          description: The stable name of the error.
        detail:
          type: string
          description: What went wrong, for a person.
        errors:
          description: "With `INVALID_REQUEST`: the fields at fault."
          type: array
          items:
            $ref: "#/components/schemas/FieldError"
        reason:
          description: "With `ILLEGAL_MOVE`: the rule that the move breaks."
          type: string
          enum:
            - CARD_BLOCKED
            - DOES_NOT_FIT
            - RUN_TOO_LONG
            - KING_REQUIRED
            - CELL_OCCUPIED
            - FOUNDATION_IS_FINAL
            - NO_SUCH_PILE
            - NO_DESTINATION
            - DESTINATION_REQUIRED
            - AMBIGUOUS_CARD
            - EMPTY_COLUMN
            - NO_REDEAL
        index:
          description: "In a batch: which move was refused, counting from 0."
          type: integer
        currentVersion:
          description: "With `VERSION_CONFLICT`: the game's version."
          type: integer
        retryAfter:
          description: "With `RATE_LIMITED` and `UNAVAILABLE`: seconds to wait."
          type: integer
      required:
        - type
        - title
        - status
        - code
        - detail
      description: An error, as in RFC 9457. A refused request changes nothing.
    RegistrationInput:
      type: object
      properties:
        username:
          type: string
          minLength: 2
          maxLength: 64
          description: Letters, digits and `. _ @ + -`. Letter case does not matter.
        password:
          type: string
          minLength: 8
          maxLength: 256
          description: At least 8 characters.
        displayName:
          description: The name on leaderboards. By default the username, up to any `@`.
          type: string
          minLength: 1
          maxLength: 64
      required:
        - username
        - password
      additionalProperties: false
      description: A new account.
    Revealed:
      type: object
      properties:
        card:
          type: string
          description: The card.
        pile:
          type: string
          description: Where it lay when it was turned up.
      required:
        - card
        - pile
      description: A card that a move turned face up.
    RevealedInput:
      type: object
      properties:
        card:
          type: string
          description: The card.
        pile:
          type: string
          description: Where it lay when it was turned up.
      required:
        - card
        - pile
      additionalProperties: false
      description: Ignored, so that a move from the API can be sent back as it is.
    Review:
      type: object
      properties:
        id:
          type: string
          description: The review's id.
        gameId:
          type: string
          description: The game's id.
        gameVersion:
          type: integer
          description: The version of the game that the review is about.
        status:
          description: How far the job has got.
          $ref: "#/components/schemas/JobStatus"
        verdict:
          anyOf:
            - $ref: "#/components/schemas/Verdict"
            - type: "null"
          description: Of the deal. Null until the job is done.
        par:
          description: "The deal's par: the length of its solution, to compare with `rankedMoves`."
          type:
            - integer
            - "null"
        losingPly:
          description: The ply before which the game was proved winnable, and after which it was proved lost.
          type:
            - integer
            - "null"
        better:
          anyOf:
            - $ref: "#/components/schemas/Move"
            - type: "null"
          description: A move in place of the losing one that keeps the win.
        needlessPlies:
          type: array
          items:
            type: integer
          description: "In a won game, plies that can all be left out: the rest still wins."
        bestLine:
          anyOf:
            - type: array
              items:
                $ref: "#/components/schemas/Move"
            - type: "null"
          description: The deal's solution, as the player's moves under the game's settings.
        hiddenCards:
          anyOf:
            - $ref: "#/components/schemas/HiddenCards"
            - type: "null"
          description: With the deal's board, every card, so that a line can be replayed. Null in the open games, and until the job is done.
      required:
        - id
        - gameId
        - gameVersion
        - status
        - verdict
        - par
        - losingPly
        - better
        - needlessPlies
        - bestLine
        - hiddenCards
      description: What the solver proved about a game. A ply is one of the player's moves, from 1.
    RotateSecretInput:
      type: object
      properties:
        graceHours:
          default: 24
          description: For how long the old secret signs too, up to 168. Give 0 for one that has leaked.
          type: integer
          minimum: 0
          maximum: 168
      additionalProperties: false
      description: How to replace a secret.
    Round:
      type: object
      properties:
        number:
          type: integer
          minimum: 1
          description: The round's number, from 1.
        variant:
          type: string
          description: The id of a variant, such as `streets-and-alleys`.
          example: streets-and-alleys
        deal:
          anyOf:
            - $ref: "#/components/schemas/Deal"
            - type: "null"
          description: Null until the player has started the round or the challenge has ended. The site always sees it.
      required:
        - number
        - variant
        - deal
      description: One board of a challenge.
    RoundGameInput:
      type: object
      properties:
        settings:
          description: The playing aids, if the game is new.
          $ref: "#/components/schemas/GameSettingsInput"
      additionalProperties: false
      description: How to play a round.
    RoundInput:
      type: object
      properties:
        variant:
          description: The variant to deal.
          type: string
          example: streets-and-alleys
        dealId:
          description: Use this deal, which must be proved winnable. It stays as public as it is.
          type: string
        difficulty:
          description: "Without `dealId`: how hard the secret board should be."
          $ref: "#/components/schemas/Difficulty"
        puzzle:
          type: integer
          minimum: 4
          maximum: 15
          description: "In an open game: a late position whose shortest win is proved to take this many moves."
      additionalProperties: false
      description: Either `dealId`, or a `variant` to deal a secret board of.
    ScheduleInput:
      type: object
      properties:
        dealId:
          description: Use this deal, which must be proved winnable. It stays as public as it is.
          type: string
        difficulty:
          description: "Without `dealId`: how hard the secret board should be."
          $ref: "#/components/schemas/Difficulty"
        puzzle:
          type: integer
          minimum: 4
          maximum: 15
          description: "In an open game: a late position whose shortest win is proved to take this many moves."
      additionalProperties: false
      description: The board for a date. Without `dealId`, a secret one is dealt.
    Scope:
      type: string
      enum:
        - schedule
        - challenges
        - moderation
        - stats
      description: A part of the work that a restricted key may do.
    Session:
      type: object
      properties:
        player:
          description: Who the token names.
          $ref: "#/components/schemas/Player"
        token:
          type: string
          description: "Send it as `Authorization: Bearer TOKEN`. It is shown only here."
        expiresAt:
          type: string
          format: date-time
          description: When the token expires if it is not used. Use extends it.
      required:
        - player
        - token
        - expiresAt
      description: A player and a token that names them.
    Signal:
      type: string
      enum:
        - batched
        - even_pace
        - solver_line
        - too_fast
      description: Evidence that a win was not a person's own play.
    SignalFilter:
      type: string
      enum:
        - batched
        - even_pace
        - solver_line
        - too_fast
        - any
      description: A signal to look for.
    Site:
      type: object
      properties:
        id:
          type: string
          description: The site's id.
        name:
          type: string
          description: The site's name.
        timeZone:
          type: string
          description: The IANA time zone whose midnight turns its day.
        registration:
          type: boolean
          description: Whether visitors may register and log in with a password.
        selfService:
          type: boolean
          description: Whether players may rename and delete themselves.
        guestDaily:
          type: boolean
          description: Whether guests may play the daily board and its archive.
      required:
        - id
        - name
        - timeZone
        - registration
        - selfService
        - guestDaily
      description: The site that the caller belongs to.
    SiteDay:
      type: object
      properties:
        date:
          type: string
          format: date
          description: The date in the site's time zone.
        players:
          type: integer
          description: How many different players the games in `played` had.
        returningPlayers:
          type: integer
          description: Those of `players` who had played on an earlier date, in any variant.
        played:
          type: integer
          description: Games that had their first move.
        won:
          type: integer
          description: Games won, whenever they began.
        hints:
          type: integer
          description: Hints given, counted as a game's `hintCount` counts them.
        dailyPlayed:
          type: integer
          description: Those of `played` that were of a daily board.
        dailyWon:
          type: integer
          description: Those of `won` that were of a daily board.
      required:
        - date
        - players
        - returningPlayers
        - played
        - won
        - hints
        - dailyPlayed
        - dailyWon
      description: What a site's players did on one date, in all variants.
    SiteDayPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/SiteDay"
          description: The items of this page.
        nextCursor:
          description: Pass it as `cursor` for the next page. Null on the last page.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      description: One page of a list of SiteDay.
    SiteStats:
      type: object
      properties:
        date:
          type: string
          format: date
          description: The date in the site's time zone.
        variant:
          type: string
          description: The id of a variant, such as `streets-and-alleys`.
          example: streets-and-alleys
        players:
          type: integer
          description: How many different players the games in `played` had.
        returningPlayers:
          type: integer
          description: Those of `players` who had played on an earlier date, in any variant.
        played:
          type: integer
          description: Games that had their first move.
        won:
          type: integer
          description: Games won, whenever they began.
        hints:
          type: integer
          description: Hints given, counted as a game's `hintCount` counts them.
        dailyPlayed:
          type: integer
          description: Those of `played` that were of a daily board.
        dailyWon:
          type: integer
          description: Those of `won` that were of a daily board.
      required:
        - date
        - variant
        - players
        - returningPlayers
        - played
        - won
        - hints
        - dailyPlayed
        - dailyWon
      description: What a site's players did in one variant on one date.
    SiteStatsPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/SiteStats"
          description: The items of this page.
        nextCursor:
          description: Pass it as `cursor` for the next page. Null on the last page.
          type:
            - string
            - "null"
        players:
          type: integer
          description: How many different players played on the dates of the range, whatever the page.
        returningPlayers:
          type: integer
          description: "Those of `players` who came back: they played in the range on a date that was not their first."
      required:
        - items
        - nextCursor
        - players
        - returningPlayers
      description: One page of a list of SiteStats.
    Solution:
      type: object
      properties:
        moves:
          type: array
          items:
            $ref: "#/components/schemas/Move"
          description: The moves, up to where auto complete takes over.
        shortest:
          type: boolean
          description: Whether it is proved that no win is shorter.
      required:
        - moves
        - shortest
      description: A winning line, replayed through the engine.
    Standing:
      type: object
      properties:
        rank:
          type: integer
          description: "From 1: most wins, then fewest assisted, then fewest moves, then least time."
        displayName:
          type: string
          description: "The player's name. It is plain text: escape it in HTML."
        wins:
          type: integer
          description: How many ranked wins.
        assistedWins:
          type: integer
          description: How many of them were assisted.
        rankedMoves:
          type: integer
          description: Their moves, each up to where auto complete could take over.
        seconds:
          type: number
          description: Their times from start to win, by the server's clock.
        externalId:
          description: "With a secret key: the site's own id for the player."
          type:
            - string
            - "null"
      required:
        - rank
        - displayName
        - wins
        - assistedWins
        - rankedMoves
        - seconds
      description: A player's totals over their ranked wins.
    StandingPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Standing"
          description: The items of this page.
        nextCursor:
          description: Pass it as `cursor` for the next page. Null on the last page.
          type:
            - string
            - "null"
        me:
          anyOf:
            - $ref: "#/components/schemas/Standing"
            - type: "null"
          description: The caller's own row, on whichever page it is.
      required:
        - items
        - nextCursor
        - me
      description: One page of a list of Standing.
    StepsInput:
      type: object
      properties:
        steps:
          description: "How many moves: 1 by default. More than there are means all."
          type: integer
          minimum: 1
        expectedVersion:
          description: Refuse with `VERSION_CONFLICT` unless the game is at this version.
          type: integer
          minimum: 0
      additionalProperties: false
      description: How far to undo or redo.
    Survey:
      type: object
      properties:
        id:
          type: string
          description: The survey's id.
        variant:
          type: string
          description: The id of a variant, such as `streets-and-alleys`.
          example: streets-and-alleys
        numberFrom:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: The first number.
        numberTo:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: The last number.
        status:
          description: How far it has got.
          $ref: "#/components/schemas/SurveyStatus"
        total:
          type: integer
          description: How many deals the range has.
        winnable:
          type: integer
          description: How many have been proved winnable so far.
        unwinnable:
          type: integer
          description: How many have been proved unwinnable so far.
        unknown:
          type: integer
          description: How many have outlasted the solver's budget so far.
      required:
        - id
        - variant
        - numberFrom
        - numberTo
        - status
        - total
        - winnable
        - unwinnable
        - unknown
      description: The analysis of a range of numbered deals, which `deals` can then list.
    SurveyInput:
      type: object
      properties:
        variant:
          type: string
          description: The id of a variant, such as `streets-and-alleys`.
          example: streets-and-alleys
        numberFrom:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: The first number.
        numberTo:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: The last number.
      required:
        - variant
        - numberFrom
        - numberTo
      additionalProperties: false
      description: A range of at most 100000 numbered deals.
    SurveyStatus:
      type: string
      enum:
        - queued
        - running
        - done
        - failed
        - cancelled
      description: How far a survey has got.
    TextLayout:
      type: string
      enum:
        - columns
        - rows
      description: What a line of cards in board text is.
    Trial:
      type: object
      properties:
        token:
          type: string
          description: Names a throw-away player, who can play this game and start no other.
        expiresAt:
          type: string
          format: date-time
          description: When the token expires. Use does not extend it.
        game:
          description: The game.
          $ref: "#/components/schemas/Game"
      required:
        - token
        - expiresAt
        - game
      description: A game that counts in no ranking, statistic, par, webhook or list.
    TrialInput:
      type: object
      properties:
        dealId:
          type: string
          description: Any deal whose solution the key may read, such as that of a coming daily board.
      required:
        - dealId
      additionalProperties: false
      description: The board to try.
    UpdateWebhookInput:
      type: object
      properties:
        url:
          description: Where to post from now on, pending deliveries too. A new URL enables the webhook.
          type: string
          minLength: 1
          maxLength: 2000
        events:
          description: The types of event to post from now on.
          minItems: 1
          maxItems: 100
          type: array
          items:
            type: string
            enum:
              - game.won
              - game.ranked
              - game.voided
              - game.reinstated
              - challenge.ended
              - player.deleted
      additionalProperties: false
      description: What to change in a webhook.
    Variant:
      type: object
      properties:
        id:
          type: string
          description: The id of a variant, such as `streets-and-alleys`.
          example: streets-and-alleys
        name:
          type: string
          description: Its name, for players.
        family:
          description: The games that it belongs with.
          $ref: "#/components/schemas/Family"
        piles:
          type: array
          items:
            $ref: "#/components/schemas/Pile"
          description: Every pile, so that a client can draw the table without knowing the rules.
        columns:
          type: integer
          description: How many columns it has.
        cells:
          type: integer
          description: How many free cells it has.
        build:
          description: Which suits a card builds on.
          $ref: "#/components/schemas/Build"
        direction:
          description: Which ranks a card builds on.
          $ref: "#/components/schemas/Direction"
        emptyColumn:
          $ref: "#/components/schemas/EmptyColumnRule"
        runs:
          type: boolean
          description: Whether a run moves as one move.
        takeBack:
          type: boolean
          description: Whether a card may come back from a foundation.
        foundationStart:
          $ref: "#/components/schemas/FoundationStart"
        howToPlay:
          type: string
          description: The rules in a paragraph of plain text.
        tips:
          type: array
          items:
            type: string
          description: Advice on strategy, a sentence or two each.
      required:
        - id
        - name
        - family
        - piles
        - columns
        - cells
        - build
        - direction
        - emptyColumn
        - runs
        - takeBack
        - foundationStart
        - howToPlay
        - tips
      description: One set of rules.
    VariantPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Variant"
          description: The items of this page.
        nextCursor:
          description: Pass it as `cursor` for the next page. Null on the last page.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      description: One page of a list of Variant.
    VariantStats:
      type: object
      properties:
        variant:
          type: string
          description: The id of a variant, such as `streets-and-alleys`.
          example: streets-and-alleys
        played:
          type: integer
          description: Games that have had a move.
        won:
          type: integer
          description: Games won.
        bestMoves:
          description: The fewest moves in a win. Imported boards and voided games do not count.
          type:
            - integer
            - "null"
        bestSeconds:
          description: The least time for a win. Imported boards and voided games do not count.
          type:
            - number
            - "null"
        dailyStreak:
          type: integer
          description: Ranked daily wins on consecutive dates, up to today or yesterday.
        bestDailyStreak:
          type: integer
          description: The longest such streak.
      required:
        - variant
        - played
        - won
        - bestMoves
        - bestSeconds
        - dailyStreak
        - bestDailyStreak
      description: A player's record in one variant.
    VariantStatsPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/VariantStats"
          description: The items of this page.
        nextCursor:
          description: Pass it as `cursor` for the next page. Null on the last page.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      description: One page of a list of VariantStats.
    Verdict:
      type: string
      enum:
        - winnable
        - unwinnable
        - unknown
      description: What the solver found.
    VoidingInput:
      type: object
      properties:
        reason:
          description: Why, for the audit. Players never see it.
          type: string
          minLength: 1
          maxLength: 500
      additionalProperties: false
      description: Why a game is voided or reinstated.
    Webhook:
      type: object
      properties:
        id:
          type: string
          description: The webhook's id.
        url:
          type: string
          description: Where the events are posted. A password in it is shown as `***`.
        events:
          type: array
          items:
            type: string
            enum:
              - game.won
              - game.ranked
              - game.voided
              - game.reinstated
              - challenge.ended
              - player.deleted
          description: The types of event that it gets.
        enabled:
          type: boolean
          description: False once it has answered 410. A ping or a new URL enables it again.
        secret:
          description: The key that verifies its deliveries. Null except when it is created or rotated.
          type:
            - string
            - "null"
        createdAt:
          type: string
          format: date-time
          description: When it was created.
      required:
        - id
        - url
        - events
        - enabled
        - secret
        - createdAt
      description: An endpoint that is told of its site's events.
    WebhookInput:
      type: object
      properties:
        url:
          type: string
          minLength: 1
          maxLength: 2000
          description: Where to post the events. A user and password in it are sent as basic authentication.
        events:
          description: "The types of event to post. By default all: game.won, game.ranked, game.voided, game.reinstated, challenge.ended, player.deleted."
          minItems: 1
          maxItems: 100
          type: array
          items:
            type: string
            enum:
              - game.won
              - game.ranked
              - game.voided
              - game.reinstated
              - challenge.ended
              - player.deleted
      required:
        - url
      additionalProperties: false
      description: A new webhook.
    WebhookPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Webhook"
          description: The items of this page.
        nextCursor:
          description: Pass it as `cursor` for the next page. Null on the last page.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      description: One page of a list of Webhook.
paths:
  /v1/variants:
    get:
      operationId: variants
      parameters:
        - name: limit
          required: false
          in: query
          description: "How many to return: 100 by default, at most 100."
          schema:
            default: 100
            description: "How many to return: 100 by default, at most 100."
            type: integer
            minimum: 1
            maximum: 100
        - name: cursor
          required: false
          in: query
          description: The previous page's `nextCursor`.
          schema:
            description: The previous page's `nextCursor`.
            type: string
            maxLength: 500
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: The variants.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/VariantPage"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - {}
        - apiKey: []
        - token: []
      summary: List the variants
      tags:
        - deals
      x-scopes:
        - schedule
        - challenges
        - moderation
        - stats
  /v1/deals:
    post:
      description: A winnable deal may take some seconds if none is in stock.
      operationId: createDeal
      parameters:
        - name: Idempotency-Key
          in: header
          description: "Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource."
          schema:
            type: string
            maxLength: 255
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
        - name: variant
          in: query
          description: Makes the body board text, of this variant. Leave it out with JSON.
          schema:
            type: string
            examples:
              - streets-and-alleys
              - penelopes-web
              - beleaguered-castle
              - stronghold
              - fastness
              - siegecraft
              - citadel
              - freecell
              - bakers-game
              - forecell
              - eight-off
              - seahaven-towers
              - bakers-dozen
              - somerset
              - fortress
              - klondike
              - klondike-three
              - spider-one-suit
              - spider-two-suits
              - spider
              - pyramid
              - tripeaks
              - golf
            description: The id of a variant, such as `streets-and-alleys`.
        - name: layout
          in: query
          description: "With a `text/plain` body: what its lines of cards are."
          schema:
            $ref: "#/components/schemas/TextLayout"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/DealInput"
            example:
              variant: streets-and-alleys
              number: 4
          text/plain:
            schema:
              type: string
              description: Board text, in Freecell Solver's format.
            example: |
              Foundations: H-0 C-0 D-0 S-0
              : KS 2C 6D 9S TC JC 9C
              : QC AC TS 5S TH QD 7D
              : 3D KH QS AS 7C KC 4S
              : JS 8C 4D 8H 3H 2D AD
              : 5D AH 4H 8D 7H 8S
              : KD 9D 2S 4C 2H 6H
              : 6S 6C QH 5H JH 9H
              : 3S 5C 7S 3C TD JD
      responses:
        "201":
          description: The deal.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Deal"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - {}
        - apiKey: []
        - token: []
      summary: Deal or import a board
      tags:
        - deals
      x-scopes:
        - schedule
        - challenges
    get:
      description: They are the deals that somebody asked for or surveyed, not a random sample.
      operationId: deals
      parameters:
        - name: variant
          required: false
          in: query
          description: Only deals of this variant.
          schema:
            description: Only deals of this variant.
            type: string
            example: streets-and-alleys
        - name: verdict
          required: false
          in: query
          description: Only deals with this verdict.
          schema:
            description: Only deals with this verdict.
            $ref: "#/components/schemas/Verdict"
        - name: difficulty
          required: false
          in: query
          description: Only winnable deals of this difficulty.
          schema:
            description: Only winnable deals of this difficulty.
            $ref: "#/components/schemas/Difficulty"
        - name: numberFrom
          required: false
          in: query
          description: The lowest number.
          schema:
            description: The lowest number.
            type: integer
            minimum: 1
            maximum: 2147483647
        - name: numberTo
          required: false
          in: query
          description: The highest number.
          schema:
            description: The highest number.
            type: integer
            minimum: 1
            maximum: 2147483647
        - name: solutionLengthFrom
          required: false
          in: query
          description: Only deals whose stored solution has at least this many moves.
          schema:
            description: Only deals whose stored solution has at least this many moves.
            type: integer
            minimum: 0
            maximum: 10000
        - name: solutionLengthTo
          required: false
          in: query
          description: Only deals whose stored solution has at most this many moves.
          schema:
            description: Only deals whose stored solution has at most this many moves.
            type: integer
            minimum: 0
            maximum: 10000
        - name: orderBy
          required: false
          in: query
          description: "`number` by default."
          schema:
            description: "`number` by default."
            $ref: "#/components/schemas/DealOrder"
        - name: limit
          required: false
          in: query
          description: "How many to return: 20 by default, at most 100."
          schema:
            default: 20
            description: "How many to return: 20 by default, at most 100."
            type: integer
            minimum: 1
            maximum: 100
        - name: cursor
          required: false
          in: query
          description: The previous page's `nextCursor`.
          schema:
            description: The previous page's `nextCursor`.
            type: string
            maxLength: 500
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: The deals.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DealPage"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - {}
        - apiKey: []
        - token: []
      summary: List the stored numbered deals
      tags:
        - deals
      x-scopes:
        - schedule
        - challenges
  /v1/deals/{id}:
    get:
      operationId: deal
      parameters:
        - name: id
          required: true
          in: path
          description: The deal's id.
          schema:
            type: string
            description: The deal's id.
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: The deal.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Deal"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - {}
        - apiKey: []
        - token: []
      summary: Get a deal
      tags:
        - deals
      x-scopes:
        - schedule
        - challenges
        - moderation
        - stats
  /v1/variants/{variant}/deals/{number}:
    get:
      operationId: dealByNumber
      parameters:
        - name: variant
          required: true
          in: path
          description: The id of a variant, such as `streets-and-alleys`.
          schema:
            type: string
            description: The id of a variant, such as `streets-and-alleys`.
            example: streets-and-alleys
        - name: number
          required: true
          in: path
          description: A Microsoft FreeCell deal number.
          schema:
            type: integer
            minimum: 1
            maximum: 2147483647
            description: A Microsoft FreeCell deal number.
          example: 4
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: The deal.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Deal"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - {}
        - apiKey: []
        - token: []
      summary: Get a deal by its number
      tags:
        - deals
      x-scopes:
        - schedule
        - challenges
        - moderation
        - stats
  /v1/deals/{id}/board.txt:
    get:
      description: A hidden card of a secret shuffle is `??`, for whoever may not read the solution.
      operationId: dealText
      parameters:
        - name: id
          required: true
          in: path
          description: The deal's id.
          schema:
            type: string
            description: The deal's id.
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: The board text.
          content:
            text/plain:
              schema:
                type: string
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - {}
        - apiKey: []
        - token: []
      summary: Get a deal in Freecell Solver's format
      tags:
        - deals
      x-scopes:
        - schedule
        - challenges
        - moderation
        - stats
  /v1/deals/{id}/analysis:
    post:
      operationId: analyseDeal
      parameters:
        - name: id
          required: true
          in: path
          description: The deal's id.
          schema:
            type: string
            description: The deal's id.
        - name: wait
          required: false
          in: query
          description: Hold the request until the job ends, for up to this many seconds (at most 25).
          schema:
            default: 0
            description: Hold the request until the job ends, for up to this many seconds (at most 25).
            type: number
            minimum: 0
            maximum: 25
          example: 20
        - name: Idempotency-Key
          in: header
          description: "Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource."
          schema:
            type: string
            maxLength: 255
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: The job has ended.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Analysis"
          headers:
            Location:
              description: Where to GET the job.
              schema:
                type: string
                format: uri-reference
        "202":
          description: Poll `Location` for the answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Analysis"
          headers:
            Location:
              description: Where to GET the job.
              schema:
                type: string
                format: uri-reference
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - {}
        - apiKey: []
        - token: []
      summary: Ask the solver about a deal
      tags:
        - deals
      x-scopes:
        - schedule
        - challenges
    get:
      operationId: analysis
      parameters:
        - name: id
          required: true
          in: path
          description: The deal's id.
          schema:
            type: string
            description: The deal's id.
        - name: wait
          required: false
          in: query
          description: Hold the request until the job ends, for up to this many seconds (at most 25).
          schema:
            default: 0
            description: Hold the request until the job ends, for up to this many seconds (at most 25).
            type: number
            minimum: 0
            maximum: 25
          example: 20
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: The analysis.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Analysis"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - {}
        - apiKey: []
        - token: []
      summary: Get a deal's analysis
      tags:
        - deals
      x-scopes:
        - schedule
        - challenges
  /v1/deals/{id}/solution:
    get:
      description: "`NO_SOLUTION` if none is known. It is withheld while the deal is reserved for a contest, and `CARDS_HIDDEN` for a secret shuffle that hides cards, until its contest has ended. The secret key of the deal's site may always read it."
      operationId: solution
      parameters:
        - name: id
          required: true
          in: path
          description: The deal's id.
          schema:
            type: string
            description: The deal's id.
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: The solution.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Solution"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - {}
        - apiKey: []
        - token: []
      summary: Get a deal's solution
      tags:
        - deals
      x-scopes:
        - schedule
        - challenges
        - moderation
  /v1/deals/{id}/board.svg:
    get:
      operationId: dealPicture
      parameters:
        - name: id
          required: true
          in: path
          description: The deal's id.
          schema:
            type: string
            description: The deal's id.
        - name: theme
          required: false
          in: query
          description: "`felt` by default. `print` is black and red on white."
          schema:
            description: "`felt` by default. `print` is black and red on white."
            type: string
            enum:
              - felt
              - print
        - name: key
          required: false
          in: query
          description: The site's publishable key, for an `<img>`, which cannot send a header.
          schema:
            description: The site's publishable key, for an `<img>`, which cannot send a header.
            type: string
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: The picture.
          content:
            image/svg+xml:
              schema:
                type: string
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - {}
        - apiKey: []
        - token: []
      summary: Get a picture of a deal
      tags:
        - deals
      x-scopes:
        - schedule
        - challenges
        - moderation
        - stats
  /v1/deals/{id}/solution.txt:
    get:
      description: It is withheld whenever the solution is.
      operationId: solutionText
      parameters:
        - name: id
          required: true
          in: path
          description: The deal's id.
          schema:
            type: string
            description: The deal's id.
        - name: notation
          required: false
          in: query
          description: "`words` by default."
          schema:
            default: words
            description: "`words` by default."
            $ref: "#/components/schemas/Notation"
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: A line for each move in words, or ten moves a line in standard notation.
          content:
            text/plain:
              schema:
                type: string
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - {}
        - apiKey: []
        - token: []
      summary: Get a deal's solution as a paper prints it
      tags:
        - deals
      x-scopes:
        - schedule
        - challenges
        - moderation
  /v1/games:
    post:
      operationId: createGame
      parameters:
        - name: Idempotency-Key
          in: header
          description: "Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource."
          schema:
            type: string
            maxLength: 255
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
        - name: variant
          in: query
          description: Makes the body board text, of this variant. Leave it out with JSON.
          schema:
            type: string
            examples:
              - streets-and-alleys
              - penelopes-web
              - beleaguered-castle
              - stronghold
              - fastness
              - siegecraft
              - citadel
              - freecell
              - bakers-game
              - forecell
              - eight-off
              - seahaven-towers
              - bakers-dozen
              - somerset
              - fortress
              - klondike
              - klondike-three
              - spider-one-suit
              - spider-two-suits
              - spider
              - pyramid
              - tripeaks
              - golf
            description: The id of a variant, such as `streets-and-alleys`.
        - name: layout
          in: query
          description: "With a `text/plain` body: what its lines of cards are."
          schema:
            $ref: "#/components/schemas/TextLayout"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/GameInput"
            example:
              variant: streets-and-alleys
              number: 4
          text/plain:
            schema:
              type: string
              description: Board text, in Freecell Solver's format.
            example: |
              Foundations: H-0 C-0 D-0 S-0
              : KS 2C 6D 9S TC JC 9C
              : QC AC TS 5S TH QD 7D
              : 3D KH QS AS 7C KC 4S
              : JS 8C 4D 8H 3H 2D AD
              : 5D AH 4H 8D 7H 8S
              : KD 9D 2S 4C 2H 6H
              : 6S 6C QH 5H JH 9H
              : 3S 5C 7S 3C TD JD
      responses:
        "201":
          description: The game.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - token: []
      summary: Start a game
      tags:
        - games
    get:
      description: The player's games, or with a secret key alone the site's, newest first.
      operationId: games
      parameters:
        - name: variant
          required: false
          in: query
          description: Only games of this variant.
          schema:
            description: Only games of this variant.
            type: string
            example: streets-and-alleys
        - name: status
          required: false
          in: query
          description: Only games with this status.
          schema:
            description: Only games with this status.
            $ref: "#/components/schemas/GameStatus"
        - name: finished
          required: false
          in: query
          description: Only won games, or only those that are playing or stuck.
          schema:
            description: Only won games, or only those that are playing or stuck.
            type: boolean
        - name: played
          required: false
          in: query
          description: Only games that have had a move, or only those that have not.
          schema:
            description: Only games that have had a move, or only those that have not.
            type: boolean
        - name: externalId
          required: false
          in: query
          description: Only games of this user of the site.
          schema:
            description: Only games of this user of the site.
            type: string
            minLength: 1
            maxLength: 200
        - name: dailyDate
          required: false
          in: query
          description: Only games of this date's daily boards.
          schema:
            description: Only games of this date's daily boards.
            type: string
            format: date
        - name: challengeId
          required: false
          in: query
          description: Only games of this challenge.
          schema:
            description: Only games of this challenge.
            type: string
        - name: finishedAfter
          required: false
          in: query
          description: Only games won after this ISO 8601 time.
          schema:
            description: Only games won after this ISO 8601 time.
            type: string
            format: date-time
        - name: signal
          required: false
          in: query
          description: "For the site: only ranked wins with this signal, voided or not."
          schema:
            description: "For the site: only ranked wins with this signal, voided or not."
            $ref: "#/components/schemas/SignalFilter"
        - name: orderBy
          required: false
          in: query
          description: "`started` by default."
          schema:
            description: "`started` by default."
            $ref: "#/components/schemas/GameOrder"
        - name: limit
          required: false
          in: query
          description: "How many to return: 20 by default, at most 100."
          schema:
            default: 20
            description: "How many to return: 20 by default, at most 100."
            type: integer
            minimum: 1
            maximum: 100
        - name: cursor
          required: false
          in: query
          description: The previous page's `nextCursor`.
          schema:
            description: The previous page's `nextCursor`.
            type: string
            maxLength: 500
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: The games.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GamePage"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - token: []
        - apiKey: []
      summary: List games
      tags:
        - games
      x-scopes:
        - moderation
  /v1/games/{id}:
    get:
      operationId: game
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema:
            type: string
            description: The game's id.
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: The game.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - token: []
        - apiKey: []
      summary: Get a game
      tags:
        - games
      x-scopes:
        - moderation
    patch:
      operationId: updateGame
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema:
            type: string
            description: The game's id.
        - name: Idempotency-Key
          in: header
          description: "Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource."
          schema:
            type: string
            maxLength: 255
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/GameUpdateInput"
            example:
              settings:
                autoComplete: true
      responses:
        "200":
          description: The game after the change.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - token: []
      summary: Change a game's settings
      tags:
        - games
  /v1/games/{id}/moves:
    get:
      description: "The current line: the player's moves, each followed by the automatic moves that it caused."
      operationId: gameMoves
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema:
            type: string
            description: The game's id.
        - name: limit
          required: false
          in: query
          description: "How many to return: 200 by default, at most 1000."
          schema:
            default: 200
            description: "How many to return: 200 by default, at most 1000."
            type: integer
            minimum: 1
            maximum: 1000
        - name: cursor
          required: false
          in: query
          description: The previous page's `nextCursor`.
          schema:
            description: The previous page's `nextCursor`.
            type: string
            maxLength: 500
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: The moves, oldest first.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlayedMovePage"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - token: []
        - apiKey: []
      summary: List a game's moves
      tags:
        - games
      x-scopes:
        - moderation
    post:
      operationId: playMove
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema:
            type: string
            description: The game's id.
        - name: Idempotency-Key
          in: header
          description: "Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource."
          schema:
            type: string
            maxLength: 255
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MoveInput"
            example:
              card: 8S
      responses:
        "200":
          description: The game after the change.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - token: []
      summary: Play a move
      tags:
        - games
  /v1/games/{id}/moves/batch:
    post:
      operationId: playMoves
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema:
            type: string
            description: The game's id.
        - name: Idempotency-Key
          in: header
          description: "Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource."
          schema:
            type: string
            maxLength: 255
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BatchInput"
            example:
              moves:
                - card: 8S
                - card: 8S
      responses:
        "200":
          description: The game after the change.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - token: []
      summary: Play several moves, all or none
      tags:
        - games
  /v1/games/{id}/undo:
    post:
      operationId: undo
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema:
            type: string
            description: The game's id.
        - name: Idempotency-Key
          in: header
          description: "Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource."
          schema:
            type: string
            maxLength: 255
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/StepsInput"
            example:
              steps: 1
      responses:
        "200":
          description: The game after the change.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - token: []
      summary: Undo moves
      tags:
        - games
  /v1/games/{id}/redo:
    post:
      operationId: redo
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema:
            type: string
            description: The game's id.
        - name: Idempotency-Key
          in: header
          description: "Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource."
          schema:
            type: string
            maxLength: 255
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/StepsInput"
            example:
              steps: 1
      responses:
        "200":
          description: The game after the change.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - token: []
      summary: Play undone moves again
      tags:
        - games
  /v1/games/{id}/restart:
    post:
      description: The deal, the clock and `hintCount` stay as they are. `steps` is ignored.
      operationId: restart
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema:
            type: string
            description: The game's id.
        - name: Idempotency-Key
          in: header
          description: "Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource."
          schema:
            type: string
            maxLength: 255
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/StepsInput"
            example: {}
      responses:
        "200":
          description: The game after the change.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - token: []
      summary: Undo every move
      tags:
        - games
  /v1/games/{id}/void:
    post:
      description: It is unranked and in no streak or best. Its attempt at a contest stays used.
      operationId: voidGame
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema:
            type: string
            description: The game's id.
        - name: Idempotency-Key
          in: header
          description: "Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource."
          schema:
            type: string
            maxLength: 255
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/VoidingInput"
            example:
              reason: A line pasted from a solver
      responses:
        "200":
          description: The game after the change.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - apiKey: []
      summary: Strike a game from the record
      tags:
        - games
      x-scopes:
        - moderation
  /v1/games/{id}/reinstate:
    post:
      description: It also lets a `too_fast` win, voided or not, rank as unassisted.
      operationId: reinstateGame
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema:
            type: string
            description: The game's id.
        - name: Idempotency-Key
          in: header
          description: "Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource."
          schema:
            type: string
            maxLength: 255
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/VoidingInput"
            example:
              reason: Checked, and fair
      responses:
        "200":
          description: The game after the change.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - apiKey: []
      summary: Put a voided game back
      tags:
        - games
      x-scopes:
        - moderation
  /v1/trials:
    post:
      description: To play it in the widget, set `token`, and `deal` to the deal's id.
      operationId: createTrial
      parameters:
        - name: Idempotency-Key
          in: header
          description: "Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource."
          schema:
            type: string
            maxLength: 255
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TrialInput"
            example:
              dealId: deal_6ab702293f16787b4dd76edd2b87c475
      responses:
        "201":
          description: The game, and a token to play it with.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Trial"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - apiKey: []
      summary: Try a board
      tags:
        - games
      x-scopes:
        - schedule
        - challenges
  /v1/games/{id}/hints:
    post:
      description: Answered at once while the player is on a known winning line.
      operationId: requestHint
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema:
            type: string
            description: The game's id.
        - name: wait
          required: false
          in: query
          description: Hold the request until the job ends, for up to this many seconds (at most 25).
          schema:
            default: 0
            description: Hold the request until the job ends, for up to this many seconds (at most 25).
            type: number
            minimum: 0
            maximum: 25
          example: 20
        - name: Idempotency-Key
          in: header
          description: "Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource."
          schema:
            type: string
            maxLength: 255
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: The job has ended.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Hint"
          headers:
            Location:
              description: Where to GET the job.
              schema:
                type: string
                format: uri-reference
        "202":
          description: Poll `Location` for the answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Hint"
          headers:
            Location:
              description: Where to GET the job.
              schema:
                type: string
                format: uri-reference
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - token: []
      summary: Ask for a hint
      tags:
        - hints
  /v1/hints/{id}:
    get:
      operationId: hint
      parameters:
        - name: id
          required: true
          in: path
          description: The hint's id.
          schema:
            type: string
            description: The hint's id.
        - name: wait
          required: false
          in: query
          description: Hold the request until the job ends, for up to this many seconds (at most 25).
          schema:
            default: 0
            description: Hold the request until the job ends, for up to this many seconds (at most 25).
            type: number
            minimum: 0
            maximum: 25
          example: 20
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: The hint.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Hint"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - token: []
        - apiKey: []
      summary: Get a hint
      tags:
        - hints
  /v1/games/{id}/reviews:
    post:
      description: Refused while the deal's solution is withheld. Until the game is won, its player's request counts as a hint. The site may ask about any of its games, with no effect on them.
      operationId: requestReview
      parameters:
        - name: id
          required: true
          in: path
          description: The game's id.
          schema:
            type: string
            description: The game's id.
        - name: wait
          required: false
          in: query
          description: Hold the request until the job ends, for up to this many seconds (at most 25).
          schema:
            default: 0
            description: Hold the request until the job ends, for up to this many seconds (at most 25).
            type: number
            minimum: 0
            maximum: 25
          example: 20
        - name: Idempotency-Key
          in: header
          description: "Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource."
          schema:
            type: string
            maxLength: 255
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: The job has ended.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Review"
          headers:
            Location:
              description: Where to GET the job.
              schema:
                type: string
                format: uri-reference
        "202":
          description: Poll `Location` for the answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Review"
          headers:
            Location:
              description: Where to GET the job.
              schema:
                type: string
                format: uri-reference
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - token: []
        - apiKey: []
      summary: Ask for a review of a game
      tags:
        - reviews
      x-scopes:
        - moderation
  /v1/reviews/{id}:
    get:
      operationId: review
      parameters:
        - name: id
          required: true
          in: path
          description: The review's id.
          schema:
            type: string
            description: The review's id.
        - name: wait
          required: false
          in: query
          description: Hold the request until the job ends, for up to this many seconds (at most 25).
          schema:
            default: 0
            description: Hold the request until the job ends, for up to this many seconds (at most 25).
            type: number
            minimum: 0
            maximum: 25
          example: 20
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: The review.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Review"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - token: []
        - apiKey: []
      summary: Get a review
      tags:
        - reviews
      x-scopes:
        - moderation
  /v1/daily/{variant}:
    get:
      description: Public and cacheable, with an `ETag` and a lifetime that ends by `nextAt`.
      operationId: daily
      parameters:
        - name: variant
          required: true
          in: path
          description: The id of a variant, such as `streets-and-alleys`.
          schema:
            type: string
            description: The id of a variant, such as `streets-and-alleys`.
            example: streets-and-alleys
        - name: date
          required: false
          in: query
          description: An earlier date, as YYYY-MM-DD. By default, today in the site's time zone.
          schema:
            description: An earlier date, as YYYY-MM-DD. By default, today in the site's time zone.
            type: string
            format: date
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
        - name: If-None-Match
          in: header
          description: An earlier answer's `ETag`.
          schema:
            type: string
      responses:
        "200":
          description: The board.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Daily"
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema:
                type: string
        "304":
          description: It matches `If-None-Match`.
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema:
                type: string
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - {}
        - apiKey: []
        - token: []
      summary: Get the daily board
      tags:
        - daily
      x-scopes:
        - schedule
        - challenges
        - moderation
        - stats
  /v1/daily/{variant}/games:
    post:
      description: For members, and for guests where the site has `guestDaily`. Each has one game of each board.
      operationId: playDaily
      parameters:
        - name: variant
          required: true
          in: path
          description: The id of a variant, such as `streets-and-alleys`.
          schema:
            type: string
            description: The id of a variant, such as `streets-and-alleys`.
            example: streets-and-alleys
        - name: Idempotency-Key
          in: header
          description: "Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource."
          schema:
            type: string
            maxLength: 255
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/DailyGameInput"
            example: {}
      responses:
        "200":
          description: The game that the player has already.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        "201":
          description: A new game.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - token: []
      summary: Play the daily board
      tags:
        - daily
  /v1/daily/{variant}/leaderboard:
    get:
      operationId: leaderboard
      parameters:
        - name: variant
          required: true
          in: path
          description: The id of a variant, such as `streets-and-alleys`.
          schema:
            type: string
            description: The id of a variant, such as `streets-and-alleys`.
            example: streets-and-alleys
        - name: date
          required: false
          in: query
          description: An earlier date, as YYYY-MM-DD. By default, today in the site's time zone.
          schema:
            description: An earlier date, as YYYY-MM-DD. By default, today in the site's time zone.
            type: string
            format: date
        - name: around
          required: false
          in: query
          description: The page with the caller's row in its middle, or the first if they have none. A cursor overrides it.
          schema:
            description: The page with the caller's row in its middle, or the first if they have none. A cursor overrides it.
            $ref: "#/components/schemas/Around"
        - name: externalId
          required: false
          in: query
          description: "With a secret key: only these users, at most 200. Each keeps their overall rank."
          schema:
            description: "With a secret key: only these users, at most 200. Each keeps their overall rank."
            maxItems: 200
            type: array
            items:
              type: string
              minLength: 1
              maxLength: 200
        - name: limit
          required: false
          in: query
          description: "How many to return: 20 by default, at most 100."
          schema:
            default: 20
            description: "How many to return: 20 by default, at most 100."
            type: integer
            minimum: 1
            maximum: 100
        - name: cursor
          required: false
          in: query
          description: The previous page's `nextCursor`.
          schema:
            description: The previous page's `nextCursor`.
            type: string
            maxLength: 500
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: The ranked wins, best first.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LeaderboardEntryPage"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - {}
        - apiKey: []
        - token: []
      summary: Get the site's leaderboard
      tags:
        - daily
      x-scopes:
        - schedule
        - challenges
        - moderation
        - stats
  /v1/daily/{variant}/summary:
    get:
      operationId: dailySummary
      parameters:
        - name: variant
          required: true
          in: path
          description: The id of a variant, such as `streets-and-alleys`.
          schema:
            type: string
            description: The id of a variant, such as `streets-and-alleys`.
            example: streets-and-alleys
        - name: date
          required: false
          in: query
          description: An earlier date, as YYYY-MM-DD. By default, today in the site's time zone.
          schema:
            description: An earlier date, as YYYY-MM-DD. By default, today in the site's time zone.
            type: string
            format: date
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: The summary.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DailySummary"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - {}
        - apiKey: []
        - token: []
      summary: See how the players did on a daily board
      tags:
        - daily
      x-scopes:
        - schedule
        - challenges
        - moderation
        - stats
  /v1/daily/{variant}/results:
    get:
      operationId: dailyResults
      parameters:
        - name: variant
          required: true
          in: path
          description: The id of a variant, such as `streets-and-alleys`.
          schema:
            type: string
            description: The id of a variant, such as `streets-and-alleys`.
            example: streets-and-alleys
        - name: month
          required: false
          in: query
          description: As YYYY-MM. By default, this month in the site's time zone.
          schema:
            description: As YYYY-MM. By default, this month in the site's time zone.
            type: string
            pattern: ^\d{4}-(0[1-9]|1[0-2])$
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: The results.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DailyResults"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - token: []
      summary: See which daily boards of a month the player has won
      tags:
        - daily
  /v1/daily/{variant}/standings:
    get:
      operationId: dailyStandings
      parameters:
        - name: variant
          required: true
          in: path
          description: The id of a variant, such as `streets-and-alleys`.
          schema:
            type: string
            description: The id of a variant, such as `streets-and-alleys`.
            example: streets-and-alleys
        - name: period
          required: false
          in: query
          description: "`week` by default."
          schema:
            description: "`week` by default."
            $ref: "#/components/schemas/Period"
        - name: date
          required: false
          in: query
          description: Any date of the week or month. By default, today in the site's time zone.
          schema:
            description: Any date of the week or month. By default, today in the site's time zone.
            type: string
            format: date
        - name: around
          required: false
          in: query
          description: The page with the caller's row in its middle, or the first if they have none. A cursor overrides it.
          schema:
            description: The page with the caller's row in its middle, or the first if they have none. A cursor overrides it.
            $ref: "#/components/schemas/Around"
        - name: externalId
          required: false
          in: query
          description: "With a secret key: only these users, at most 200. Each keeps their overall rank."
          schema:
            description: "With a secret key: only these users, at most 200. Each keeps their overall rank."
            maxItems: 200
            type: array
            items:
              type: string
              minLength: 1
              maxLength: 200
        - name: limit
          required: false
          in: query
          description: "How many to return: 20 by default, at most 100."
          schema:
            default: 20
            description: "How many to return: 20 by default, at most 100."
            type: integer
            minimum: 1
            maximum: 100
        - name: cursor
          required: false
          in: query
          description: The previous page's `nextCursor`.
          schema:
            description: The previous page's `nextCursor`.
            type: string
            maxLength: 500
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: The players with a ranked win, best first.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StandingPage"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - {}
        - apiKey: []
        - token: []
      summary: Get the site's standings for a week, a month or all time
      tags:
        - daily
      x-scopes:
        - schedule
        - challenges
        - moderation
        - stats
  /v1/daily/{variant}/schedule/{date}:
    put:
      description: It takes the place of any board that the date had.
      operationId: scheduleDaily
      parameters:
        - name: variant
          required: true
          in: path
          description: The id of a variant, such as `streets-and-alleys`.
          schema:
            type: string
            description: The id of a variant, such as `streets-and-alleys`.
            example: streets-and-alleys
        - name: date
          required: true
          in: path
          description: A date after today in the site's time zone, as YYYY-MM-DD.
          schema:
            type: string
            format: date
            description: A date after today in the site's time zone, as YYYY-MM-DD.
          example: 2099-01-01
        - name: Idempotency-Key
          in: header
          description: "Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource."
          schema:
            type: string
            maxLength: 255
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ScheduleInput"
            example: {}
      responses:
        "200":
          description: The board.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Daily"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - apiKey: []
      summary: Choose the daily board of a future date
      tags:
        - daily
      x-scopes:
        - schedule
    post:
      description: It is the board that will be played, unless another is scheduled. Asking again gives the same.
      operationId: prepareDaily
      parameters:
        - name: variant
          required: true
          in: path
          description: The id of a variant, such as `streets-and-alleys`.
          schema:
            type: string
            description: The id of a variant, such as `streets-and-alleys`.
            example: streets-and-alleys
        - name: date
          required: true
          in: path
          description: A date of the archive, today, or a later one, as YYYY-MM-DD.
          schema:
            type: string
            format: date
            description: A date of the archive, today, or a later one, as YYYY-MM-DD.
          example: 2099-01-01
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: The board.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Daily"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - apiKey: []
      summary: Get a date's daily board, dealing it if need be
      tags:
        - daily
      x-scopes:
        - schedule
    delete:
      operationId: unscheduleDaily
      parameters:
        - name: variant
          required: true
          in: path
          description: The id of a variant, such as `streets-and-alleys`.
          schema:
            type: string
            description: The id of a variant, such as `streets-and-alleys`.
            example: streets-and-alleys
        - name: date
          required: true
          in: path
          description: A date after today in the site's time zone, as YYYY-MM-DD.
          schema:
            type: string
            format: date
            description: A date after today in the site's time zone, as YYYY-MM-DD.
          example: 2099-01-01
        - name: Idempotency-Key
          in: header
          description: "Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource."
          schema:
            type: string
            maxLength: 255
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "204":
          description: The date gets a secret board like any other.
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - apiKey: []
      summary: Withdraw a scheduled daily board
      tags:
        - daily
      x-scopes:
        - schedule
  /v1/calendar:
    get:
      description: A date is left out until its board has been read, prepared or scheduled.
      operationId: calendar
      parameters:
        - name: from
          required: false
          in: query
          description: The first date to list. By default, today in the site's time zone.
          schema:
            description: The first date to list. By default, today in the site's time zone.
            type: string
            format: date
        - name: to
          required: false
          in: query
          description: The last date to list.
          schema:
            description: The last date to list.
            type: string
            format: date
        - name: variant
          required: false
          in: query
          description: Only boards of this variant.
          schema:
            description: Only boards of this variant.
            type: string
            example: streets-and-alleys
        - name: limit
          required: false
          in: query
          description: "How many to return: 20 by default, at most 100."
          schema:
            default: 20
            description: "How many to return: 20 by default, at most 100."
            type: integer
            minimum: 1
            maximum: 100
        - name: cursor
          required: false
          in: query
          description: The previous page's `nextCursor`.
          schema:
            description: The previous page's `nextCursor`.
            type: string
            maxLength: 500
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: The boards, by date and then variant.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DailyPage"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - apiKey: []
      summary: List the site's daily boards, chosen or not
      tags:
        - daily
      x-scopes:
        - schedule
  /v1/daily/{variant}/schedule:
    get:
      operationId: dailySchedule
      parameters:
        - name: variant
          required: true
          in: path
          description: The id of a variant, such as `streets-and-alleys`.
          schema:
            type: string
            description: The id of a variant, such as `streets-and-alleys`.
            example: streets-and-alleys
        - name: from
          required: false
          in: query
          description: The first date to list. By default, today in the site's time zone.
          schema:
            description: The first date to list. By default, today in the site's time zone.
            type: string
            format: date
        - name: limit
          required: false
          in: query
          description: "How many to return: 20 by default, at most 100."
          schema:
            default: 20
            description: "How many to return: 20 by default, at most 100."
            type: integer
            minimum: 1
            maximum: 100
        - name: cursor
          required: false
          in: query
          description: The previous page's `nextCursor`.
          schema:
            description: The previous page's `nextCursor`.
            type: string
            maxLength: 500
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: The boards, earliest first.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DailyPage"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - apiKey: []
      summary: List the scheduled daily boards
      tags:
        - daily
      x-scopes:
        - schedule
  /v1/challenges:
    post:
      description: It waits while workers find the secret boards. After a 503, send it again.
      operationId: createChallenge
      parameters:
        - name: Idempotency-Key
          in: header
          description: "Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource."
          schema:
            type: string
            maxLength: 255
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ChallengeInput"
            example:
              name: Weekend cup
              endsAt: 2099-01-01T00:00:00Z
              rounds:
                - variant: freecell
      responses:
        "201":
          description: The challenge.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Challenge"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - apiKey: []
      summary: Create a challenge
      tags:
        - challenges
      x-scopes:
        - challenges
    get:
      operationId: challenges
      parameters:
        - name: status
          required: false
          in: query
          description: Only challenges with this status.
          schema:
            description: Only challenges with this status.
            $ref: "#/components/schemas/ChallengeStatus"
        - name: limit
          required: false
          in: query
          description: "How many to return: 20 by default, at most 100."
          schema:
            default: 20
            description: "How many to return: 20 by default, at most 100."
            type: integer
            minimum: 1
            maximum: 100
        - name: cursor
          required: false
          in: query
          description: The previous page's `nextCursor`.
          schema:
            description: The previous page's `nextCursor`.
            type: string
            maxLength: 500
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: The challenges, latest start first.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChallengePage"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - {}
        - apiKey: []
        - token: []
      summary: List the site's challenges
      tags:
        - challenges
      x-scopes:
        - schedule
        - challenges
        - moderation
        - stats
  /v1/challenges/{id}:
    get:
      operationId: challenge
      parameters:
        - name: id
          required: true
          in: path
          description: The challenge's id.
          schema:
            type: string
            description: The challenge's id.
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: The challenge.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Challenge"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - {}
        - apiKey: []
        - token: []
      summary: Get a challenge
      tags:
        - challenges
      x-scopes:
        - schedule
        - challenges
        - moderation
        - stats
    patch:
      description: An `endsAt` in the past ends an open challenge now.
      operationId: updateChallenge
      parameters:
        - name: id
          required: true
          in: path
          description: The challenge's id.
          schema:
            type: string
            description: The challenge's id.
        - name: Idempotency-Key
          in: header
          description: "Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource."
          schema:
            type: string
            maxLength: 255
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ChallengeUpdateInput"
            example:
              hints: true
      responses:
        "200":
          description: The challenge.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Challenge"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - apiKey: []
      summary: Change a challenge
      tags:
        - challenges
      x-scopes:
        - challenges
    delete:
      description: Its standings go with it. Its games remain, unranked.
      operationId: deleteChallenge
      parameters:
        - name: id
          required: true
          in: path
          description: The challenge's id.
          schema:
            type: string
            description: The challenge's id.
        - name: Idempotency-Key
          in: header
          description: "Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource."
          schema:
            type: string
            maxLength: 255
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "204":
          description: It is deleted.
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - apiKey: []
      summary: Delete a challenge
      tags:
        - challenges
      x-scopes:
        - challenges
  /v1/challenges/{id}/entrants:
    post:
      description: It matters only while `entry` is `invited`.
      operationId: addEntrants
      parameters:
        - name: id
          required: true
          in: path
          description: The challenge's id.
          schema:
            type: string
            description: The challenge's id.
        - name: Idempotency-Key
          in: header
          description: "Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource."
          schema:
            type: string
            maxLength: 255
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/EntrantsInput"
            example:
              externalIds:
                - user-1
      responses:
        "200":
          description: The challenge.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Challenge"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - apiKey: []
      summary: Invite users to a challenge
      tags:
        - challenges
      x-scopes:
        - challenges
    delete:
      description: The users can start no more rounds. The games that they have still count.
      operationId: removeEntrants
      parameters:
        - name: id
          required: true
          in: path
          description: The challenge's id.
          schema:
            type: string
            description: The challenge's id.
        - name: Idempotency-Key
          in: header
          description: "Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource."
          schema:
            type: string
            maxLength: 255
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/EntrantsInput"
            example:
              externalIds:
                - user-1
      responses:
        "200":
          description: The challenge.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Challenge"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - apiKey: []
      summary: Withdraw invitations
      tags:
        - challenges
      x-scopes:
        - challenges
  /v1/challenges/{id}/rounds/{number}/games:
    post:
      description: For members only, while the challenge is open. Each has one game of each round.
      operationId: playRound
      parameters:
        - name: id
          required: true
          in: path
          description: The challenge's id.
          schema:
            type: string
            description: The challenge's id.
        - name: number
          required: true
          in: path
          description: The round's number, from 1.
          schema:
            type: integer
            minimum: 1
            description: The round's number, from 1.
          example: 1
        - name: Idempotency-Key
          in: header
          description: "Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource."
          schema:
            type: string
            maxLength: 255
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RoundGameInput"
            example: {}
      responses:
        "200":
          description: The game that the player has already.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        "201":
          description: A new game.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - token: []
      summary: Play a round
      tags:
        - challenges
  /v1/challenges/{id}/leaderboard:
    get:
      operationId: challengeLeaderboard
      parameters:
        - name: id
          required: true
          in: path
          description: The challenge's id.
          schema:
            type: string
            description: The challenge's id.
        - name: around
          required: false
          in: query
          description: The page with the caller's row in its middle, or the first if they have none. A cursor overrides it.
          schema:
            description: The page with the caller's row in its middle, or the first if they have none. A cursor overrides it.
            $ref: "#/components/schemas/Around"
        - name: externalId
          required: false
          in: query
          description: "With a secret key: only these users, at most 200. Each keeps their overall rank."
          schema:
            description: "With a secret key: only these users, at most 200. Each keeps their overall rank."
            maxItems: 200
            type: array
            items:
              type: string
              minLength: 1
              maxLength: 200
        - name: limit
          required: false
          in: query
          description: "How many to return: 20 by default, at most 100."
          schema:
            default: 20
            description: "How many to return: 20 by default, at most 100."
            type: integer
            minimum: 1
            maximum: 100
        - name: cursor
          required: false
          in: query
          description: The previous page's `nextCursor`.
          schema:
            description: The previous page's `nextCursor`.
            type: string
            maxLength: 500
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: The players with a ranked win, best first.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StandingPage"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - {}
        - apiKey: []
        - token: []
      summary: Get a challenge's standings
      tags:
        - challenges
      x-scopes:
        - schedule
        - challenges
        - moderation
        - stats
  /v1/players:
    post:
      operationId: createPlayer
      parameters:
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PlayerInput"
            example:
              displayName: Ada
      responses:
        "201":
          description: The player and their token.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Session"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - {}
        - apiKey: []
        - token: []
      summary: Get a token for a guest, or for a site's own user
      tags:
        - players
    get:
      description: Members before guests, and the newest first.
      operationId: players
      parameters:
        - name: search
          required: false
          in: query
          description: Only players with this in their name, whatever its case or accents. They come in the order of what follows it.
          schema:
            description: Only players with this in their name, whatever its case or accents. They come in the order of what follows it.
            type: string
            minLength: 1
            maxLength: 64
        - name: externalId
          required: false
          in: query
          description: Only the member who is this user of the site.
          schema:
            description: Only the member who is this user of the site.
            type: string
            minLength: 1
            maxLength: 200
        - name: kind
          required: false
          in: query
          description: Only guests, or only members.
          schema:
            description: Only guests, or only members.
            $ref: "#/components/schemas/PlayerKind"
        - name: banned
          required: false
          in: query
          description: Only players who are banned, or only those who are not.
          schema:
            description: Only players who are banned, or only those who are not.
            type: boolean
        - name: limit
          required: false
          in: query
          description: "How many to return: 20 by default, at most 100."
          schema:
            default: 20
            description: "How many to return: 20 by default, at most 100."
            type: integer
            minimum: 1
            maximum: 100
        - name: cursor
          required: false
          in: query
          description: The previous page's `nextCursor`.
          schema:
            description: The previous page's `nextCursor`.
            type: string
            maxLength: 500
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: The players.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlayerPage"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - apiKey: []
      summary: List the site's players
      tags:
        - players
      x-scopes:
        - moderation
  /v1/auth/register:
    post:
      description: Sent with a guest's token, it makes that guest a member. Only on sites that allow registration.
      operationId: register
      parameters:
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RegistrationInput"
            example:
              username: example-player
              password: example-password
      responses:
        "201":
          description: The member and their token.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Session"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - {}
        - apiKey: []
        - token: []
      summary: Register with a password
      tags:
        - players
  /v1/auth/login:
    post:
      description: Sent with a guest's token, it gives that guest's games to the member.
      operationId: login
      parameters:
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/LoginInput"
            example:
              username: example-player
              password: example-password
      responses:
        "200":
          description: The member and a new token.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Session"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - {}
        - apiKey: []
        - token: []
      summary: Log in with a password
      tags:
        - players
  /v1/auth/logout:
    post:
      description: A token that the player had as a guest ends too.
      operationId: logout
      parameters:
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "204":
          description: The token no longer works.
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - token: []
      summary: Give up this token
      tags:
        - players
  /v1/auth/password:
    post:
      description: "`FORBIDDEN` if `current` is wrong."
      operationId: changePassword
      parameters:
        - name: Idempotency-Key
          in: header
          description: "Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource."
          schema:
            type: string
            maxLength: 255
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PasswordChangeInput"
            example:
              current: example-password
              password: new-example-password
      responses:
        "204":
          description: The password is changed, and the player's other tokens no longer work.
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - token: []
      summary: Change the password
      tags:
        - players
  /v1/players/{id}:
    get:
      operationId: player
      parameters:
        - name: id
          required: true
          in: path
          description: The player's id, or `me` for the caller.
          schema:
            type: string
            description: The player's id, or `me` for the caller.
          example: me
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: The player.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Player"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - token: []
        - apiKey: []
      summary: Get a player
      tags:
        - players
      x-scopes:
        - moderation
    patch:
      operationId: updatePlayer
      parameters:
        - name: id
          required: true
          in: path
          description: The player's id, or `me` for the caller.
          schema:
            type: string
            description: The player's id, or `me` for the caller.
          example: me
        - name: Idempotency-Key
          in: header
          description: "Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource."
          schema:
            type: string
            maxLength: 255
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PlayerUpdateInput"
            example:
              displayName: Ada L.
      responses:
        "200":
          description: The player.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Player"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - token: []
        - apiKey: []
      summary: Rename or ban a player, or lock their name
      tags:
        - players
      x-scopes:
        - moderation
    delete:
      operationId: deletePlayer
      parameters:
        - name: id
          required: true
          in: path
          description: The player's id, or `me` for the caller.
          schema:
            type: string
            description: The player's id, or `me` for the caller.
          example: me
        - name: Idempotency-Key
          in: header
          description: "Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource."
          schema:
            type: string
            maxLength: 255
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "204":
          description: The player is gone, with their tokens, games, hints and leaderboard entries.
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - token: []
        - apiKey: []
      summary: Delete a player and all their data
      tags:
        - players
      x-scopes:
        - moderation
  /v1/players/{id}/export:
    get:
      operationId: exportPlayer
      parameters:
        - name: id
          required: true
          in: path
          description: The player's id, or `me` for the caller.
          schema:
            type: string
            description: The player's id, or `me` for the caller.
          example: me
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: One document, streamed. It is cut short, and so is not JSON, if the export fails.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlayerExport"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - token: []
        - apiKey: []
      summary: Download all that is held on a player
      tags:
        - players
      x-scopes:
        - moderation
  /v1/site:
    get:
      operationId: site
      parameters:
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: The site.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Site"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - {}
        - apiKey: []
        - token: []
      summary: Get the caller's site
      tags:
        - players
      x-scopes:
        - schedule
        - challenges
        - moderation
        - stats
  /v1/site/blocked-words:
    get:
      operationId: blockedWords
      parameters:
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: The site's own list, without the built-in words.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BlockedWords"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - apiKey: []
      summary: Get the words that the site refuses in players' names
      tags:
        - desk
      x-scopes:
        - moderation
    put:
      description: The names that players have already stay as they are.
      operationId: setBlockedWords
      parameters:
        - name: Idempotency-Key
          in: header
          description: "Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource."
          schema:
            type: string
            maxLength: 255
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BlockedWordsInput"
            example:
              words:
                - admin
                - daily planet
      responses:
        "200":
          description: The new list.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BlockedWords"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - apiKey: []
      summary: Replace the words that the site refuses in players' names
      tags:
        - desk
      x-scopes:
        - moderation
  /v1/webhooks:
    post:
      description: They are signed as the Standard Webhooks specification says.
      operationId: createWebhook
      parameters:
        - name: Idempotency-Key
          in: header
          description: "Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource."
          schema:
            type: string
            maxLength: 255
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WebhookInput"
            example:
              url: https://example.com/castellan
              events:
                - game.won
      responses:
        "201":
          description: The webhook, with its secret.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Webhook"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - apiKey: []
      summary: Have the site's events posted to a URL
      tags:
        - webhooks
    get:
      operationId: webhooks
      parameters:
        - name: limit
          required: false
          in: query
          description: "How many to return: 20 by default, at most 100."
          schema:
            default: 20
            description: "How many to return: 20 by default, at most 100."
            type: integer
            minimum: 1
            maximum: 100
        - name: cursor
          required: false
          in: query
          description: The previous page's `nextCursor`.
          schema:
            description: The previous page's `nextCursor`.
            type: string
            maxLength: 500
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: The webhooks.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookPage"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - apiKey: []
      summary: List the site's webhooks
      tags:
        - webhooks
  /v1/webhooks/{id}:
    patch:
      description: Its secret and its pending deliveries stay.
      operationId: updateWebhook
      parameters:
        - name: id
          required: true
          in: path
          description: The webhook's id.
          schema:
            type: string
            description: The webhook's id.
        - name: Idempotency-Key
          in: header
          description: "Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource."
          schema:
            type: string
            maxLength: 255
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/UpdateWebhookInput"
            example:
              events:
                - game.won
                - game.voided
      responses:
        "200":
          description: The webhook.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Webhook"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - apiKey: []
      summary: Change a webhook's URL or events
      tags:
        - webhooks
    delete:
      operationId: deleteWebhook
      parameters:
        - name: id
          required: true
          in: path
          description: The webhook's id.
          schema:
            type: string
            description: The webhook's id.
        - name: Idempotency-Key
          in: header
          description: "Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource."
          schema:
            type: string
            maxLength: 255
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "204":
          description: The webhook is gone, with its deliveries.
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - apiKey: []
      summary: Delete a webhook
      tags:
        - webhooks
  /v1/webhooks/{id}/rotate-secret:
    post:
      description: During the grace period each delivery carries two signatures, one by each secret.
      operationId: rotateWebhookSecret
      parameters:
        - name: id
          required: true
          in: path
          description: The webhook's id.
          schema:
            type: string
            description: The webhook's id.
        - name: Idempotency-Key
          in: header
          description: "Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource."
          schema:
            type: string
            maxLength: 255
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RotateSecretInput"
            example:
              graceHours: 24
      responses:
        "200":
          description: The webhook, with its new secret.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Webhook"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - apiKey: []
      summary: Replace a webhook's secret
      tags:
        - webhooks
  /v1/webhooks/{id}/ping:
    post:
      operationId: pingWebhook
      parameters:
        - name: id
          required: true
          in: path
          description: The webhook's id.
          schema:
            type: string
            description: The webhook's id.
        - name: Idempotency-Key
          in: header
          description: "Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource."
          schema:
            type: string
            maxLength: 255
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "202":
          description: The ping's delivery.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Delivery"
          headers:
            Location:
              description: Where to GET the job.
              schema:
                type: string
                format: uri-reference
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - apiKey: []
      summary: Send a ping, and enable a disabled webhook
      tags:
        - webhooks
  /v1/webhooks/{id}/deliveries:
    get:
      operationId: deliveries
      parameters:
        - name: id
          required: true
          in: path
          description: The webhook's id.
          schema:
            type: string
            description: The webhook's id.
        - name: limit
          required: false
          in: query
          description: "How many to return: 20 by default, at most 100."
          schema:
            default: 20
            description: "How many to return: 20 by default, at most 100."
            type: integer
            minimum: 1
            maximum: 100
        - name: cursor
          required: false
          in: query
          description: The previous page's `nextCursor`.
          schema:
            description: The previous page's `nextCursor`.
            type: string
            maxLength: 500
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: Those of the last week, newest first.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DeliveryPage"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - apiKey: []
      summary: List a webhook's deliveries
      tags:
        - webhooks
  /v1/webhooks/{id}/deliveries/{deliveryId}/retry:
    post:
      operationId: retryDelivery
      parameters:
        - name: id
          required: true
          in: path
          description: The webhook's id.
          schema:
            type: string
            description: The webhook's id.
        - name: deliveryId
          required: true
          in: path
          description: The delivery's id, which every attempt sends as `webhook-id`.
          schema:
            type: string
            description: The delivery's id, which every attempt sends as `webhook-id`.
        - name: Idempotency-Key
          in: header
          description: "Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource."
          schema:
            type: string
            maxLength: 255
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "202":
          description: The delivery.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Delivery"
          headers:
            Location:
              description: Where to GET the job.
              schema:
                type: string
                format: uri-reference
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - apiKey: []
      summary: Send a delivery again now
      tags:
        - webhooks
  /v1/players/{id}/stats:
    get:
      operationId: playerStats
      parameters:
        - name: id
          required: true
          in: path
          description: The player's id, or `me` for the caller.
          schema:
            type: string
            description: The player's id, or `me` for the caller.
          example: me
        - name: limit
          required: false
          in: query
          description: "How many to return: 100 by default, at most 100."
          schema:
            default: 100
            description: "How many to return: 100 by default, at most 100."
            type: integer
            minimum: 1
            maximum: 100
        - name: cursor
          required: false
          in: query
          description: The previous page's `nextCursor`.
          schema:
            description: The previous page's `nextCursor`.
            type: string
            maxLength: 500
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: One item for each variant.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/VariantStatsPage"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - token: []
        - apiKey: []
      summary: Get a player's record
      tags:
        - players
      x-scopes:
        - moderation
  /v1/site/stats:
    get:
      description: By date, then variant. Those with nothing to count are left out.
      operationId: siteStats
      parameters:
        - name: from
          required: false
          in: query
          description: The first date.
          schema:
            description: The first date.
            type: string
            format: date
        - name: to
          required: false
          in: query
          description: The last date.
          schema:
            description: The last date.
            type: string
            format: date
        - name: limit
          required: false
          in: query
          description: "How many to return: 20 by default, at most 1000."
          schema:
            default: 20
            description: "How many to return: 20 by default, at most 1000."
            type: integer
            minimum: 1
            maximum: 1000
        - name: cursor
          required: false
          in: query
          description: The previous page's `nextCursor`.
          schema:
            description: The previous page's `nextCursor`.
            type: string
            maxLength: 500
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: The statistics.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SiteStatsPage"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - apiKey: []
      summary: Get the site's statistics
      tags:
        - players
      x-scopes:
        - stats
  /v1/site/stats/days:
    get:
      description: By date. Those with nothing to count are left out.
      operationId: siteDays
      parameters:
        - name: from
          required: false
          in: query
          description: The first date.
          schema:
            description: The first date.
            type: string
            format: date
        - name: to
          required: false
          in: query
          description: The last date.
          schema:
            description: The last date.
            type: string
            format: date
        - name: limit
          required: false
          in: query
          description: "How many to return: 20 by default, at most 1000."
          schema:
            default: 20
            description: "How many to return: 20 by default, at most 1000."
            type: integer
            minimum: 1
            maximum: 1000
        - name: cursor
          required: false
          in: query
          description: The previous page's `nextCursor`.
          schema:
            description: The previous page's `nextCursor`.
            type: string
            maxLength: 500
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: The statistics.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SiteDayPage"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - apiKey: []
      summary: Get the site's statistics for all variants together
      tags:
        - players
      x-scopes:
        - stats
  /v1/surveys:
    post:
      description: The workers do it when they have nothing else to do.
      operationId: createSurvey
      parameters:
        - name: Idempotency-Key
          in: header
          description: "Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource."
          schema:
            type: string
            maxLength: 255
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SurveyInput"
            example:
              variant: streets-and-alleys
              numberFrom: 1
              numberTo: 10
      responses:
        "202":
          description: Poll `Location` for its progress.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Survey"
          headers:
            Location:
              description: Where to GET the job.
              schema:
                type: string
                format: uri-reference
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - apiKey: []
      summary: Analyse and store a range of deals
      tags:
        - deals
  /v1/surveys/{id}:
    get:
      operationId: survey
      parameters:
        - name: id
          required: true
          in: path
          description: The survey's id.
          schema:
            type: string
            description: The survey's id.
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: The survey.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Survey"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - apiKey: []
      summary: Get a survey's progress
      tags:
        - deals
    delete:
      operationId: cancelSurvey
      parameters:
        - name: id
          required: true
          in: path
          description: The survey's id.
          schema:
            type: string
            description: The survey's id.
        - name: Idempotency-Key
          in: header
          description: "Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource."
          schema:
            type: string
            maxLength: 255
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "204":
          description: It has ended, and can still be read.
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - apiKey: []
      summary: Call a survey off
      tags:
        - deals
  /v1/keys:
    post:
      operationId: createKey
      parameters:
        - name: Idempotency-Key
          in: header
          description: "Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource."
          schema:
            type: string
            maxLength: 255
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/KeyInput"
            example:
              name: Puzzles editor
              scopes:
                - schedule
                - stats
      responses:
        "201":
          description: "The key. Store it now: it is not shown again."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Key"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - apiKey: []
      summary: Create a restricted key
      tags:
        - desk
    get:
      operationId: keys
      parameters:
        - name: limit
          required: false
          in: query
          description: "How many to return: 20 by default, at most 100."
          schema:
            default: 20
            description: "How many to return: 20 by default, at most 100."
            type: integer
            minimum: 1
            maximum: 100
        - name: cursor
          required: false
          in: query
          description: The previous page's `nextCursor`.
          schema:
            description: The previous page's `nextCursor`.
            type: string
            maxLength: 500
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: The keys, oldest first.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/KeyPage"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - apiKey: []
      summary: List the site's restricted keys
      tags:
        - desk
  /v1/keys/me:
    get:
      description: A secret key is refused.
      operationId: currentKey
      parameters:
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: Its name, scopes and site.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Key"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - apiKey: []
      summary: Get the restricted key that is calling
      tags:
        - desk
      x-scopes:
        - schedule
        - challenges
        - moderation
        - stats
  /v1/keys/{id}:
    delete:
      operationId: deleteKey
      parameters:
        - name: id
          required: true
          in: path
          description: The key's id.
          schema:
            type: string
            description: The key's id.
        - name: Idempotency-Key
          in: header
          description: "Makes a retry safe: a repeat within 24 hours changes nothing and returns the same resource."
          schema:
            type: string
            maxLength: 255
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "204":
          description: The key no longer works.
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - apiKey: []
      summary: Delete a restricted key
      tags:
        - desk
  /v1/audit:
    get:
      description: They are kept for two years. Sign-ins, deals, play and requests to the solver are left out.
      operationId: audit
      parameters:
        - name: playerId
          required: false
          in: query
          description: Only changes to this player and their games. A restricted key needs `moderation`.
          schema:
            description: Only changes to this player and their games. A restricted key needs `moderation`.
            type: string
        - name: limit
          required: false
          in: query
          description: "How many to return: 20 by default, at most 100."
          schema:
            default: 20
            description: "How many to return: 20 by default, at most 100."
            type: integer
            minimum: 1
            maximum: 100
        - name: cursor
          required: false
          in: query
          description: The previous page's `nextCursor`.
          schema:
            description: The previous page's `nextCursor`.
            type: string
            maxLength: 500
        - name: lang
          in: query
          description: "The language of what players read: en, fr, de, es. Any other gives English."
          schema:
            type: string
      responses:
        "200":
          description: The changes, newest first.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AuditEntryPage"
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        5XX:
          description: Not served.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
        - apiKey: []
      summary: List the changes that were made with the site's keys
      tags:
        - desk
      x-scopes:
        - schedule
        - challenges
        - moderation
        - stats
