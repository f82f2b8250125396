import type { INestApplicationContext } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyInstance } from 'fastify';
import { JobWorker } from '../modules/jobs/job-worker.js';
import { type Clock, SECOND } from '../platform/clock.js';
import { openPlatform, type Platform } from '../platform/platform.module.js';
import type { Settings } from '../platform/settings.js';
import { within } from '../platform/timeout.js';
import { ApiModule } from './api.module.js';
import { ENTITIES } from './entities.js';
import { FeaturesModule } from './features.module.js';
import { createAdapter } from './http/adapter.js';
import { prepareToDrain } from './http/drain.js';
import { addProbes } from './http/probes.js';
import { sendProblem } from './http/problem.filter.js';
import { addReference } from './http/reference.js';

/** With neither the API nor a worker, it is just the services, for a command. */
export interface ServerOptions {
  settings: Settings;
  api: boolean;
  worker: boolean;
  clock?: Clock;
}

export interface Server {
  app: INestApplicationContext;
  /** Null if it listens nowhere. */
  url: string | null;
  /** Finishes the requests in progress, hands the running jobs back and closes everything. */
  stop: () => Promise<void>;
}

interface Front {
  app: INestApplicationContext;
  http?: { fastify: FastifyInstance; drain: () => Promise<void> };
}

const NEST_OPTIONS = { logger: false, abortOnError: false } as const;

export async function startServer({ settings, api, worker, clock }: ServerOptions): Promise<Server> {
  const role = api ? 'api' : worker ? 'worker' : 'command';
  const platform = await openPlatform({ settings, clock, entities: ENTITIES, role });
  try {
    const { app, http } = api
      ? await openApi(platform)
      : await openServices(platform, worker && settings.WORKER_PORT !== undefined);
    const url = http ? await listen(http.fastify, settings, api ? 'PORT' : 'WORKER_PORT') : null;
    if (worker) await app.get(JobWorker).start();

    const stop = async (): Promise<void> => {
      await Promise.all([app.get(JobWorker).stop(), http?.drain(), platform.notifications.close()]);
      // Only WebSockets are left, and a client that ignores the goodbye must not hold the process up.
      await within(2 * SECOND, Promise.all([app.close(), http?.fastify.close()])).catch((error) =>
        platform.log.warn('Some connections did not close', error),
      );
      await platform.close();
    };
    return { app, url, stop };
  } catch (error) {
    await platform.close();
    throw error;
  }
}

async function openApi(platform: Platform): Promise<Front> {
  const adapter = createAdapter(platform);
  const options = { ...NEST_OPTIONS, bodyParser: false };
  const app = await NestFactory.create<NestFastifyApplication>(ApiModule.on(platform), adapter, options);
  const fastify = adapter.getInstance<FastifyInstance>();
  const drain = prepareToDrain(fastify);
  addProbes(fastify, platform);
  addReference(app);
  await app.init();
  return { app, http: { fastify, drain } };
}

async function openServices(platform: Platform, hasProbes: boolean): Promise<Front> {
  const app = await NestFactory.createApplicationContext(FeaturesModule.on(platform), NEST_OPTIONS);
  if (!hasProbes) return { app };
  const fastify = createAdapter(platform).getInstance<FastifyInstance>();
  fastify.setErrorHandler((error, _request, reply) => sendProblem(reply, error, platform.log));
  const drain = prepareToDrain(fastify);
  addProbes(fastify, platform);
  return { app, http: { fastify, drain } };
}

async function listen(
  fastify: FastifyInstance,
  settings: Settings,
  portName: 'PORT' | 'WORKER_PORT',
): Promise<string> {
  const { HOST: host, [portName]: port } = settings;
  try {
    return await fastify.listen({ host, port });
  } catch (cause) {
    const isTaken = (cause as NodeJS.ErrnoException).code === 'EADDRINUSE';
    const reason = isTaken ? 'another program is using that port' : (cause as Error).message;
    throw new Error(`Cannot listen on ${host}:${port}: ${reason}. Check HOST and ${portName}.`, { cause });
  }
}
