import { type DynamicModule, Module } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Chores } from './chores.js';
import { Clock } from './clock.js';
import { accessDatabase, type Entities, openDataSource } from './database/database.js';
import { migrate } from './database/migrations.js';
import { DatabaseProbe } from './database/probe.js';
import { Notifications } from './notifications.js';
import { Events } from './events.js';
import { Log } from './log.js';
import { Metrics } from './metrics.js';
import { postgresBackend } from './queue/postgres-backend.js';
import { Queues } from './queue/queues.js';
import { redisBackend } from './queue/redis-backend.js';
import { SETTINGS, type Settings } from './settings.js';

export interface PlatformOptions {
  settings: Settings;
  entities: Entities;
  /** The API owns an embedded database, and the others join it. A command upgrades no database. */
  role: 'api' | 'worker' | 'command';
  clock?: Clock;
}

/** What every feature stands on. It is opened before Nest starts and closed after Nest stops. */
export interface Platform {
  settings: Settings;
  clock: Clock;
  log: Log;
  metrics: Metrics;
  dataSource: DataSource;
  probe: DatabaseProbe;
  notifications: Notifications;
  queues: Queues;
  close(): Promise<void>;
}

export async function openPlatform({
  settings,
  entities,
  role,
  clock = new Clock(),
}: PlatformOptions): Promise<Platform> {
  const log = new Log(settings.LOG_LEVEL);
  const metrics = new Metrics();

  const closers: (() => Promise<void>)[] = [];
  const close = async (): Promise<void> => {
    for (const closer of closers.splice(0).reverse()) await closer();
  };

  try {
    const access = await accessDatabase(settings, role === 'api' ? 'own' : 'join', log);
    closers.push(() => access.close());
    const { connection } = access;
    const options = { entities, hasQueue: !settings.REDIS_URL, mayUpgrade: role !== 'command' };
    for (const migration of await migrate(connection, options)) log.info('Migrated', { migration });

    const dataSource = await openDataSource(settings, connection, entities);
    closers.push(() => dataSource.destroy());
    const probe = new DatabaseProbe(connection);
    closers.push(() => probe.close());

    const notifications = new Notifications(connection, log);
    await notifications.open();
    closers.push(() => notifications.close());

    const onError = (error: Error): void => log.warn('The queue is out of reach', error);
    const backend = settings.REDIS_URL
      ? await redisBackend(settings.REDIS_URL, settings.REDIS_CLUSTER, onError)
      : await postgresBackend(connection, onError);
    const queues = new Queues(backend, log);
    closers.push(() => queues.close());

    return { settings, clock, log, metrics, dataSource, probe, notifications, queues, close };
  } catch (error) {
    await close();
    throw error;
  }
}

@Module({})
export class PlatformModule {
  static of(platform: Platform): DynamicModule {
    const providers = [
      { provide: SETTINGS, useValue: platform.settings },
      { provide: Clock, useValue: platform.clock },
      { provide: Log, useValue: platform.log },
      { provide: Metrics, useValue: platform.metrics },
      { provide: DataSource, useValue: platform.dataSource },
      { provide: Notifications, useValue: platform.notifications },
      { provide: Events, useValue: new Events() },
      { provide: Chores, useValue: new Chores(platform.dataSource, platform.clock, platform.log) },
      { provide: Queues, useValue: platform.queues },
    ];
    return { module: PlatformModule, global: true, providers, exports: providers };
  }
}
