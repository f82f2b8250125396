import { once } from 'node:events';
import { isIP } from 'node:net';
import type { ConnectionOptions } from 'node:tls';
import { Queue } from 'bullmq';
import { Cluster, Redis } from 'ioredis';
import { SECOND } from '../clock.js';
import { within } from '../timeout.js';
import { type OnError, PausingWorker, type QueueBackend } from './backend.js';

const SHARED_OPTIONS = {
  // The braces are a hash tag. They keep all keys in one slot of a cluster, as BullMQ's scripts need.
  prefix: 'castellan:{queue}',
  // The check runs INFO, which a user may be denied, and BullMQ would repeat it in a loop that never yields.
  skipVersionCheck: true,
};

/** A script that writes, as adding a job does. PING also succeeds on a replica, a full server or the wrong node. */
const PROBE = `return redis.call('SET', KEYS[1], 1, 'PX', 1000)`;

/** Opens whether or not Redis is up: the API serves requests without it. */
export async function redisBackend(url: string, isCluster: boolean, onError: OnError): Promise<QueueBackend> {
  const connect = (waitsOutOutages: boolean): Redis | Cluster => {
    const client = isCluster ? connectToCluster(url, waitsOutOutages) : connectToServer(url, waitsOutOutages);
    client.on('error', onError).setMaxListeners(0);
    return client;
  };
  // A producer fails at once while Redis is away, so that nothing piles up in memory.
  const producer = connect(false);
  await within(2 * SECOND, once(producer, 'ready')).catch(onError);
  let consumer: Redis | Cluster | undefined;

  return {
    queue: async (name) =>
      new Queue(name, { ...SHARED_OPTIONS, connection: producer, skipWaitingForReady: true }).on(
        'error',
        onError,
      ),
    worker: async (name, processor, tuning) => {
      consumer ??= connect(true);
      return new PausingWorker(name, processor, { ...tuning, ...SHARED_OPTIONS, connection: consumer }).on(
        'error',
        onError,
      );
    },
    ping: () =>
      producer.eval(PROBE, 1, `${SHARED_OPTIONS.prefix}:probe`).catch((error: Error) => {
        onError(
          error.message.startsWith('MOVED') ? new Error('This is a cluster. Set REDIS_CLUSTER=true.') : error,
        );
        throw error;
      }),
    close: async () => {
      producer.disconnect();
      consumer?.disconnect();
    },
  };
}

const retryDelay = (): number => SECOND / 2;

/** Node sends no server name unless it is told to, and a host that shares its address routes by that name. */
function tlsOf(url: string): ConnectionOptions | undefined {
  const { tls, host } = new Redis(url, { lazyConnect: true }).options;
  return tls && { servername: isIP(host!) ? undefined : host };
}

function connectToServer(url: string, waitsOutOutages: boolean): Redis {
  return new Redis(url, {
    tls: tlsOf(url),
    retryStrategy: retryDelay,
    // It runs INFO too.
    enableReadyCheck: false,
    // After a failover the connection is still open to the old primary, while the URL leads to the new one.
    reconnectOnError: ({ message }) => message.includes('READONLY'),
    ...(waitsOutOutages ? { maxRetriesPerRequest: null } : { enableOfflineQueue: false }),
  });
}

function connectToCluster(url: string, waitsOutOutages: boolean): Cluster {
  // The nodes that it discovers do not inherit the URL's credentials.
  const { username, password } = new Redis(url, { lazyConnect: true }).options;
  return new Cluster([url], {
    clusterRetryStrategy: retryDelay,
    enableReadyCheck: false,
    enableOfflineQueue: waitsOutOutages,
    // A certificate is for a name, and ioredis would connect by address.
    dnsLookup: (host, resolved) => resolved(null, host),
    redisOptions: {
      username,
      password,
      tls: tlsOf(url),
      enableReadyCheck: false,
      maxRetriesPerRequest: null,
    },
  });
}
