// What the database's thread and the code outside it say to each other, besides Postgres's protocol.

export interface ThreadSettings {
  dataDir: string;
  /** How long a transaction may sit idle while others wait for it. */
  stallLimitMs: number;
  maintenanceIntervalMs: number;
}

export const HEARTBEAT_MS = 250;

export type ToThread = { type: 'heartbeat'; sentAt: bigint } | { type: 'close'; graceMs: number };

export type FromThread =
  | { type: 'ready' }
  | { type: 'diskFull'; reason: string }
  | { type: 'failed'; message: string; code?: string };

/** A query made of this and a section's name is answered with pg_dump's text for that section. */
export const SCHEMA_QUERY = '-- castellan: pg_dump --section=';
