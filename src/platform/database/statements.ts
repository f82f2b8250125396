import type pg from 'pg';
import type { DataSource, EntityManager } from 'typeorm';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver.js';

/** Hand-written SQL, run with a value for each `:name` in it. */
export type Statement<Row, Values> = (tx: EntityManager, values: Values) => Promise<Row[]>;

/** For what TypeORM cannot say. Give the reason beside it. */
export function statement<Row, Values extends object>(sql: string): Statement<Row, Values> {
  return prepared(undefined, sql);
}

/**
 * A statement that each connection parses and plans once, which TypeORM cannot do. It is for the few that every
 * move runs. Name the columns: a prepared `SELECT *` fails once a newer release has added one.
 */
export function prepared<Row, Values extends object>(
  name: string | undefined,
  sql: string,
): Statement<Row, Values> {
  const names: (keyof Values)[] = [];
  // Quoted text and `::` casts are matched first, and left as they are.
  const text = sql.replace(/'[^']*'|::|:([a-z]\w*)/gi, (match, parameter?: keyof Values) =>
    parameter ? `$${names.indexOf(parameter) + 1 || names.push(parameter)}` : match,
  );
  return async ({ dataSource, queryRunner }, named) => {
    const values = names.map((parameter) => named[parameter]);
    dataSource.logger.logQuery(text, values);
    const connection: Pick<pg.Pool, 'query'> = queryRunner ? await queryRunner.connect() : poolOf(dataSource);
    return (await connection.query({ name, text, values })).rows;
  };
}

export function poolOf({ driver }: DataSource): pg.Pool {
  return (driver as PostgresDriver).master;
}
