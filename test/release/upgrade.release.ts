// `npm run test:release`: the release itself, built from git, writes the data that this version must open.
// RELEASE_DIR names a checkout of it that is already built.
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { playHistory } from '../../scripts/upgrade/play-history.js';
import { createInstallation, describeOnServer } from '../support/installation.js';
import { useServer } from '../support/server.js';
import { itOpensWhole } from '../support/upgraded.js';

const COMMIT = '6b4499f';
const run = promisify(execFile);
const release = process.env.RELEASE_DIR ?? mkdtempSync(join(tmpdir(), 'castellan-release-'));

beforeAll(async () => {
  if (process.env.RELEASE_DIR) return;
  const options = { cwd: release };
  await run('git', ['archive', '--output', join(release, 'release.tar'), COMMIT]);
  await run('tar', ['-xf', 'release.tar'], options);
  await run('npm', ['ci', '--ignore-scripts', '--prefer-offline', '--no-audit', '--no-fund'], options);
  await run('npm', ['run', 'build'], options);
}, 600_000);
afterAll(() => {
  if (!process.env.RELEASE_DIR) rmSync(release, { recursive: true });
});

async function writtenByRelease(embedded) {
  const installation = await createInstallation({ embedded, migrated: false });
  return { ...installation, facts: await playHistory(release, installation.env) };
}

describe(`a DATA_DIR written by ${COMMIT}`, () => itOpensWhole(() => writtenByRelease(true)));
describeOnServer(`a Postgres server written by ${COMMIT}`, () => itOpensWhole(() => writtenByRelease(false)));

describe(`the SDK of ${COMMIT}`, () => {
  const server = useServer();

  it('wins a game against this server', async () => {
    const script = `
      import { CastellanClient } from '${pathToFileURL(join(release, 'dist/client/sdk/index.js')).href}';
      const nobody = new CastellanClient({ baseUrl: '${server.url}' });
      const player = nobody.withToken((await nobody.createPlayer()).token);
      let game = await player.createGame({ variant: 'fastness', winnable: true });
      while (game.status === 'playing') {
        game = await player.playMove(game.id, { ...(await player.hint(game.id)).move, expectedVersion: game.version });
      }
      console.log(game.status, (await player.listGames({ status: 'won' })).items.length);`;
    expect((await run(process.execPath, ['--input-type=module', '--eval', script])).stdout).toBe('won 1\n');
  });
});
