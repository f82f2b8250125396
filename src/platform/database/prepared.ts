import type pg from 'pg';
import type { EntityManager } from 'typeorm';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver.js';

export type Prepared<Row> = (tx: EntityManager, values: unknown[]) => Promise<Row[]>;

/**
 * A statement that each connection parses and plans once, which TypeORM cannot do. It is for the few that every
 * move runs. Name the columns: a prepared `SELECT *` fails once a newer release has added one.
 */
export function prepared<Row>(name: string, text: string): Prepared<Row> {
  return async ({ dataSource, queryRunner }, values) => {
    dataSource.logger.logQuery(text, values);
    const pool: pg.Pool = (dataSource.driver as PostgresDriver).master;
    const connection: Pick<pg.Pool, 'query'> = queryRunner ? await queryRunner.connect() : pool;
    return (await connection.query({ name, text, values })).rows;
  };
}
