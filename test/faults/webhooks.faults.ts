// Players win games while API servers and workers are killed and the site's receiver is down.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { ONE_FROM_WON } from '../support/boards.js';
import { Client } from '../support/client.js';
import { useDeployment } from '../support/deployment.js';
import { atOnce } from '../support/outcomes.js';
import { castellan, eventually } from '../support/processes.js';
import { skipBackOffs } from '../support/queues.js';
import { Receiver } from '../support/receiver.js';
import { startPostgres, startRedis } from '../support/servers.js';

describe.each(['Postgres', 'Redis'])('with the queue in %s', (backend) => {
  const deployment = useDeployment(async () => {
    const [postgres, redis] = [await startPostgres(), backend === 'Redis' ? await startRedis() : undefined];
    const quiet = { PORT: '0', RATE_LIMITS: 'off', DEAL_POOL_SIZE: '0', WEBHOOK_ALLOW_PRIVATE: 'true' };
    const env = { DATABASE_URL: postgres.url, REDIS_URL: redis?.url, ...quiet };
    return { env, remove: () => Promise.all([postgres.stop(), redis?.stop()]) };
  });
  const startApi = () => deployment.start(['serve', '--no-worker']);
  const startWorker = () => deployment.start(['worker'], { WORKER_PORT: '0' });

  it('delivers every win that committed, and none that did not', async () => {
    const [apis, workers] = [await atOnce(2, startApi), await atOnce(2, startWorker)];
    const { secretKey } = JSON.parse(
      (await castellan(['sites', 'create', 'Paper', '--json'], deployment.env)).stdout,
    );
    const site = new Client(apis[0].url, { 'x-api-key': secretKey });
    const receiver = await Receiver.subscribe(site);
    const player = await site.user(randomUUID());
    const create = (client) =>
      client.post('/v1/games', { variant: 'streets-and-alleys', board: ONE_FROM_WON });
    const finish = (client, { id }) => client.post(`/v1/games/${id}/moves`, { card: 'KS' });

    let [wins, isPlaying] = [0, true];
    const deadline = Date.now() + 280_000;
    const play = async (index) => {
      for (; isPlaying && Date.now() < deadline; await sleep(150)) {
        const client = player.at(apis[index % 2].url);
        await create(client)
          .then((game) => finish(client, game))
          .then(
            () => wins++,
            () => {},
          );
      }
    };
    const playing = atOnce(4, play);
    const moreWins = (target = wins + 15) => eventually(() => wins >= target);

    try {
      await receiver.eventsOnceThereAre(10);

      // A server dies after its win has written the delivery, and before it commits.
      const doomed = await create(player);
      await deployment.sql(`
        CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(3); RETURN NEW; END';
        CREATE TRIGGER stall AFTER INSERT ON webhook_deliveries FOR EACH ROW
        WHEN (NEW.body LIKE '%${doomed.id}%') EXECUTE FUNCTION stall()`);
      const lost = finish(player, doomed).catch(() => 'lost');
      await eventually(
        async () =>
          (await deployment.sql("SELECT FROM pg_stat_activity WHERE wait_event = 'PgSleep'")).length,
      );
      await apis[0].kill('SIGKILL');
      expect(await lost).toBe('lost');
      apis[0] = await startApi();

      // The workers die while they wait for answers.
      receiver.answer = 'hang';
      await eventually(() => receiver.requests.some(({ answer }) => answer === 'hang'));
      await Promise.all(workers.map(({ kill }) => kill('SIGKILL')));
      receiver.stop();
      await atOnce(2, startWorker);
      await moreWins();
      await apis[1].kill('SIGKILL');
      await eventually(
        async () =>
          (await deployment.sql("SELECT FROM webhook_deliveries WHERE error = 'ECONNREFUSED'")).length,
      );
      receiver.answer = 204;
      await receiver.start();
      await moreWins();
      isPlaying = false;
      await playing;

      await eventually(async () => {
        // Stands in for the minutes of back-off that follow a second failure.
        await skipBackOffs(deployment.sql);
        return (
          (await deployment.sql("SELECT FROM webhook_deliveries WHERE status <> 'delivered'")).length === 0
        );
      });
      const won = (await deployment.sql("SELECT id FROM games WHERE status = 'won'")).map(({ id }) => id);
      const { events } = receiver;
      expect(new Set(events.map(({ data }) => data.id))).toEqual(new Set(won));
      expect(new Set(events.map(({ id }) => id)).size).toBe(won.length);
      expect(won.length).toBeGreaterThanOrEqual(wins);
      expect(receiver.requests.filter(({ body }) => body.includes(doomed.id))).toEqual([]);
    } finally {
      isPlaying = false;
      receiver.stop();
    }
  }, 300_000);
});
