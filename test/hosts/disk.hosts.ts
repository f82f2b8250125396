import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freshGame, playAnyMove } from '../support/deployment.js';
import { createInstallation } from '../support/installation.js';
import { castellan, eventually } from '../support/processes.js';
import { embeddedTemplate } from '../support/templates.js';
import { mountTmpfs } from './parts.js';
import { expectToWork, readiness, useProcesses } from './service.js';

const DISK_MB = 160;
const start = useProcesses();
let disk, elsewhere;

beforeAll(async () => {
  disk = await mountTmpfs(DISK_MB);
  elsewhere = mkdtempSync(join(tmpdir(), 'castellan-test-'));
});
afterAll(async () => {
  await disk.stop();
  rmSync(elsewhere, { recursive: true });
});

test('on a full disk the embedded database refuses changes, says so, and goes on once there is room', async () => {
  const [DATA_DIR, filler] = [join(disk.path, 'data'), join(disk.path, 'filler')];
  const fill = () => expect(() => writeFileSync(filler, Buffer.alloc(DISK_MB * 2 ** 20))).toThrow('ENOSPC');
  cpSync(await embeddedTemplate(), DATA_DIR, { recursive: true });
  const { nobody, log, kill } = await start({ DATA_DIR });
  const player = await nobody.guest();
  const game = await playAnyMove(player, await freshGame(player));

  fill();
  expect(await nobody.refusal('GET', '/health/ready?queue=optional')).toMatchObject({
    status: 503,
    detail: expect.stringContaining('disk is full'),
  });
  await expect(playAnyMove(player, game)).rejects.toThrow('503');
  await eventually(() => log.some(({ error }) => error?.includes('MB free')));
  const backup = join(elsewhere, 'backup.sql');
  expect(await castellan(['dump', backup], { DATA_DIR })).toMatchObject({ code: 0 });
  expect(readFileSync(backup, 'utf8')).toContain(game.id);
  expect(await readiness(nobody)).toBe(503);

  rmSync(filler);
  const { version } = await playAnyMove(player, game);
  await expectToWork(nobody);

  fill();
  expect(await kill()).toBe(0);
  rmSync(filler);
  const { url } = await start({ DATA_DIR });
  expect(await player.at(url).get(`/v1/games/${game.id}`)).toMatchObject({ version });
});

test('once DATA_DIR is deleted no move is acknowledged, and the server exits', async () => {
  const { env, remove } = await createInstallation({ embedded: true });
  const { nobody, kill } = await start(env);
  const player = await nobody.guest();
  const game = await playAnyMove(player, await freshGame(player));
  await remove();
  await expect(playAnyMove(player, game)).rejects.toThrow(/503|ECONN|hang up/);
  // Signal 0 only waits for the exit.
  expect(await kill(0 as never)).toBe(1);
});
