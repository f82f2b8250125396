import type { MigrationInterface, QueryRunner } from 'typeorm';

const TABLES = `
  CREATE TABLE contests (
    id text PRIMARY KEY,
    "siteId" text,
    label text NOT NULL,
    round smallint,
    variant text NOT NULL,
    "dealId" text NOT NULL CONSTRAINT contests_deal REFERENCES deals,
    date text,
    "closesAt" timestamptz NOT NULL,
    rankings text[] NOT NULL,
    hints boolean NOT NULL,
    "isSecret" boolean NOT NULL,
    "layoutMarks" text[] NOT NULL
  );
  CREATE INDEX contests_by_deal ON contests ("dealId");
  CREATE INDEX contests_by_layout ON contests USING gin ("layoutMarks");
  CREATE INDEX contests_by_label ON contests (label);
  CREATE INDEX contests_by_site ON contests ("siteId", variant, date) WHERE "siteId" IS NOT NULL;

  CREATE TABLE attempts (
    "gameId" uuid PRIMARY KEY CONSTRAINT attempts_game REFERENCES games ON DELETE CASCADE,
    "contestId" text NOT NULL CONSTRAINT attempts_contest REFERENCES contests ON DELETE CASCADE,
    "playerId" uuid NOT NULL,
    "isRankable" boolean NOT NULL,
    deadline timestamptz
  );
  CREATE UNIQUE INDEX attempts_by_contest ON attempts ("contestId", "playerId");

  CREATE TABLE spent_attempts (
    "contestId" text CONSTRAINT spent_attempts_contest REFERENCES contests ON DELETE CASCADE,
    "userHash" text,
    PRIMARY KEY ("contestId", "userHash")
  );

  CREATE TABLE spare_deals (
    "dealId" text PRIMARY KEY CONSTRAINT spare_deals_deal REFERENCES deals,
    kind text NOT NULL
  );

  CREATE TABLE standings (
    "playerId" uuid,
    ranking text,
    "siteId" text NOT NULL,
    score double precision[] NOT NULL,
    "gameId" uuid NOT NULL,
    hidden boolean NOT NULL,
    PRIMARY KEY ("playerId", ranking)
  );
  CREATE INDEX standings_by_rank ON standings ("siteId", ranking, hidden, score, "gameId");

  CREATE TABLE standing_counts (
    "siteId" text,
    ranking text,
    depth smallint,
    prefix double precision[],
    players integer NOT NULL,
    PRIMARY KEY ("siteId", ranking, depth, prefix)
  );

  CREATE TABLE challenges (
    id uuid PRIMARY KEY,
    "siteId" text NOT NULL CONSTRAINT challenges_site REFERENCES sites,
    name text NOT NULL,
    "startsAt" timestamptz NOT NULL,
    "endsAt" timestamptz NOT NULL,
    hints boolean NOT NULL,
    entry text NOT NULL,
    "isEndAnnounced" boolean NOT NULL
  );
  CREATE INDEX challenges_by_site ON challenges ("siteId", "startsAt", id);
  CREATE INDEX challenges_to_announce ON challenges ("endsAt") WHERE NOT "isEndAnnounced";

  CREATE TABLE entrants (
    "challengeId" uuid CONSTRAINT entrants_challenge REFERENCES challenges ON DELETE CASCADE,
    "userHash" text,
    PRIMARY KEY ("challengeId", "userHash")
  )`;

const MONDAY = `to_char(date_trunc('week', "dailyDate"::timestamp), 'YYYY-MM-DD')`;

const DAILY_RESULTS = `
  INSERT INTO contests (id, label, variant, "dealId", date, "closesAt", rankings, hints, "isSecret", "layoutMarks")
  SELECT variant || '/' || "dailyDate", 'daily:' || "dailyDate", variant, id, "dailyDate",
    ("dailyDate"::timestamp + interval '36 hours') AT TIME ZONE 'UTC',
    ARRAY[variant || '/' || "dailyDate", variant || '/week/' || ${MONDAY}, variant || '/' || left("dailyDate", 7),
      variant || '/all'],
    true, true, '{}'
  FROM deals WHERE "dailyDate" IS NOT NULL;

  INSERT INTO attempts ("gameId", "contestId", "playerId", "isRankable", deadline)
  SELECT id, variant || '/' || "dailyDate", "playerId", "rankedUntil" IS NOT NULL, "rankedUntil"
  FROM games WHERE "dailyDate" IS NOT NULL;

  INSERT INTO standings ("playerId", ranking, "siteId", score, "gameId", hidden)
  SELECT g."playerId", ranking, g."siteId",
    ARRAY[-count(*), sum(g.assisted::int), sum(g."rankedMoves"), sum(g.milliseconds)]::float8[],
    (array_agg(g.id ORDER BY g."finishedAt"))[1], p.banned
  FROM games g JOIN players p ON p.id = g."playerId"
    JOIN contests c ON c.id = g.variant || '/' || g."dailyDate", unnest(c.rankings) AS ranking
  WHERE g.ranked AND NOT g.voided GROUP BY g."playerId", ranking, g."siteId", p.banned;

  INSERT INTO standing_counts ("siteId", ranking, depth, prefix, players)
  SELECT "siteId", ranking, depth, score[1 : depth], count(*)
  FROM standings, generate_series(1, 3) AS depth WHERE NOT hidden GROUP BY 1, 2, 3, 4`;

const GAMES_AND_DEALS = `
  DROP INDEX games_by_daily_date, games_by_rank;
  ALTER TABLE games RENAME "dailyDate" TO contest;
  ALTER TABLE games DROP "rankedUntil", ADD round smallint;
  UPDATE games SET contest = 'daily:' || contest WHERE contest IS NOT NULL;
  CREATE INDEX games_by_contest ON games (contest, "siteId", "playerId") WHERE contest IS NOT NULL;

  ALTER TABLE deals DROP "dailyDate", ADD "siteId" text`;

/** Each daily board becomes a contest, its games attempts, and its ranked wins standings. Challenges are new. */
export class HoldContests1798200200000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const step of [TABLES, DAILY_RESULTS, GAMES_AND_DEALS]) await runner.query(step);
  }

  down(): Promise<void> {
    throw new Error('To go back to 0.1.0, restore the backup made before the upgrade.');
  }
}
