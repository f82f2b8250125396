import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreateSchema1798156800000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE sites (
        id text PRIMARY KEY,
        name text NOT NULL,
        origins text[] NOT NULL,
        "timeZone" text NOT NULL,
        registration boolean NOT NULL,
        "publishableKey" text,
        "secretKeyHash" text,
        "createdAt" timestamptz NOT NULL
      );
      CREATE UNIQUE INDEX sites_by_publishable_key ON sites ("publishableKey");
      CREATE UNIQUE INDEX sites_by_secret_key ON sites ("secretKeyHash");

      CREATE TABLE players (
        id uuid PRIMARY KEY,
        "siteId" text NOT NULL CONSTRAINT players_site REFERENCES sites,
        kind text NOT NULL,
        "displayName" text NOT NULL,
        "externalId" text,
        username text,
        "passwordHash" text,
        "createdAt" timestamptz NOT NULL
      );
      CREATE UNIQUE INDEX players_by_external_id ON players ("siteId", "externalId");
      CREATE UNIQUE INDEX players_by_username ON players ("siteId", username);

      CREATE TABLE tokens (
        hash text PRIMARY KEY,
        "playerId" uuid NOT NULL CONSTRAINT tokens_player REFERENCES players ON DELETE CASCADE,
        "expiresAt" timestamptz NOT NULL
      );
      CREATE INDEX tokens_by_player ON tokens ("playerId");
      CREATE INDEX tokens_by_expiry ON tokens ("expiresAt");

      CREATE TABLE idempotency_keys (
        owner text,
        key text,
        fingerprint text NOT NULL,
        "resourceId" text NOT NULL,
        "expiresAt" timestamptz NOT NULL,
        PRIMARY KEY (owner, key)
      );
      CREATE INDEX idempotency_keys_by_expiry ON idempotency_keys ("expiresAt");

      CREATE UNLOGGED TABLE rate_counters (
        key text PRIMARY KEY,
        count integer NOT NULL,
        "resetsAt" timestamptz NOT NULL
      );

      CREATE TABLE solver_jobs (
        id text PRIMARY KEY,
        kind text NOT NULL,
        "siteId" text NOT NULL,
        requester text NOT NULL,
        input json NOT NULL,
        priority integer NOT NULL,
        attempts integer NOT NULL,
        "createdAt" timestamptz NOT NULL
      );
      CREATE INDEX solver_jobs_by_site ON solver_jobs ("siteId");

      CREATE TABLE proofs (
        position text PRIMARY KEY,
        line json,
        "createdAt" timestamptz NOT NULL
      );
      CREATE INDEX proofs_by_age ON proofs ("createdAt");

      CREATE TABLE deals (
        id text PRIMARY KEY,
        variant text NOT NULL,
        number integer,
        board json NOT NULL,
        "dailyDate" text,
        pooled boolean NOT NULL DEFAULT false,
        "analysisStatus" text,
        verdict text,
        difficulty text,
        "solutionLength" integer,
        solution json
      );
      CREATE INDEX deals_by_number ON deals (variant, number) WHERE number IS NOT NULL;
      CREATE INDEX deals_by_verdict ON deals (verdict, variant, number) WHERE verdict IS NOT NULL;
      CREATE INDEX deals_by_difficulty ON deals (difficulty, variant, number) WHERE difficulty IS NOT NULL;
      CREATE UNIQUE INDEX deals_by_daily_date ON deals (variant, "dailyDate") WHERE "dailyDate" IS NOT NULL;
      CREATE INDEX deals_in_pool ON deals (variant, difficulty) WHERE pooled;

      -- The spare room lets a move rewrite its row within the page, without touching an index.
      CREATE TABLE games (
        id uuid PRIMARY KEY,
        "siteId" text NOT NULL,
        "playerId" uuid NOT NULL CONSTRAINT games_player REFERENCES players ON DELETE CASCADE,
        "dealId" text NOT NULL CONSTRAINT games_deal REFERENCES deals,
        variant text NOT NULL,
        "dealNumber" integer,
        difficulty text,
        version integer NOT NULL,
        status text NOT NULL,
        board json NOT NULL,
        "lastMoves" json NOT NULL,
        "moveCount" integer NOT NULL,
        "logLength" integer NOT NULL,
        "undoCount" integer NOT NULL,
        "hintCount" integer NOT NULL,
        assisted boolean NOT NULL,
        autoplay boolean NOT NULL,
        "autoComplete" boolean NOT NULL,
        "rankedMoves" integer,
        "startedAt" timestamptz NOT NULL,
        "finishedAt" timestamptz,
        milliseconds double precision,
        "dailyDate" text,
        "rankedUntil" timestamptz,
        ranked boolean NOT NULL,
        watched boolean NOT NULL
      ) WITH (fillfactor = 80);
      CREATE INDEX games_by_player ON games ("playerId", "startedAt", id);
      CREATE INDEX games_by_site ON games ("siteId", "startedAt", id);
      CREATE INDEX games_by_finish ON games ("siteId", "finishedAt") WHERE "finishedAt" IS NOT NULL;
      CREATE UNIQUE INDEX games_by_daily_date ON games ("dailyDate", variant, "playerId")
        WHERE "dailyDate" IS NOT NULL;
      CREATE INDEX games_by_rank ON games ("siteId", "dealId", assisted, "rankedMoves", milliseconds, id)
        WHERE ranked;

      CREATE TABLE game_moves (
        "gameId" uuid CONSTRAINT game_moves_game REFERENCES games ON DELETE CASCADE,
        ply integer,
        card text NOT NULL,
        "from" text NOT NULL,
        "to" text NOT NULL,
        count smallint NOT NULL,
        automatic boolean NOT NULL,
        PRIMARY KEY ("gameId", ply)
      );

      CREATE TABLE hints (
        id uuid PRIMARY KEY,
        "gameId" uuid NOT NULL CONSTRAINT hints_game REFERENCES games ON DELETE CASCADE,
        "gameVersion" integer NOT NULL,
        status text NOT NULL,
        verdict text,
        move json,
        "movesLeft" integer,
        "undoSteps" integer,
        explanation text,
        "createdAt" timestamptz NOT NULL
      );
      CREATE INDEX hints_by_game ON hints ("gameId", "gameVersion");
      CREATE INDEX hints_by_age ON hints ("createdAt");

      CREATE TABLE followed_lines (
        "gameId" uuid PRIMARY KEY CONSTRAINT followed_lines_game REFERENCES games ON DELETE CASCADE,
        "gameVersion" integer NOT NULL,
        line json NOT NULL
      );

      CREATE TABLE hinted_positions (
        "gameId" uuid CONSTRAINT hinted_positions_game REFERENCES games ON DELETE CASCADE,
        "positionHash" text,
        PRIMARY KEY ("gameId", "positionHash")
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE hinted_positions, followed_lines, hints, game_moves, games, deals, proofs, solver_jobs,
        rate_counters, idempotency_keys, tokens, players, sites
    `);
  }
}
