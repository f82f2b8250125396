import { randomUUID } from 'node:crypto';
import { Command } from 'commander';
import type { EntityManager } from 'typeorm';
import type { Key } from '../modules/keys/keys.dto.js';
import type { RestrictedKeys } from '../modules/sites/restricted-keys.js';
import { publicLink } from '../platform/public-url.js';
import { newSecret } from '../platform/secrets.js';
import type { Settings } from '../platform/settings.js';
import { loadSettings, withServices } from './services.js';

interface Flags {
  name?: string;
  scope?: string[];
  json?: boolean;
}

export function keysCommand(): Command {
  const keys = new Command('keys').description("manage a site's restricted keys, which open the desk");
  const subcommand = (name: string, description: string): Command =>
    keys.command(name).description(description).option('--json', 'print JSON');

  subcommand('create', 'create a key, and print it with its link to the desk')
    .argument('[site]', "the site's id", 'default')
    .requiredOption('--name <name>', 'who will hold it, as the audit shows them')
    .option('--scope <scopes...>', 'any of schedule, challenges, moderation and stats (default: all)')
    .action(create);

  subcommand('list', "list a site's keys")
    .argument('[site]', "the site's id", 'default')
    .action(async (siteId: string, { json }: Flags) => {
      const { toKey } = await import('../modules/keys/keys.dto.js');
      const all = (await withKeys(siteId, (service) => service.list(siteId))).map(toKey);
      console.log(json ? JSON.stringify(all) : all.map(describeKey).join('\n') || 'The site has no keys.');
    });

  subcommand('delete', 'delete a key, which stops at once')
    .argument('<site>', "the site's id")
    .argument('<id>', "the key's id")
    .action(async (siteId: string, id: string, { json }: Flags) => {
      const { toKey } = await import('../modules/keys/keys.dto.js');
      const key = toKey(await withKeys(siteId, (service, db) => service.remove(db, siteId, id)));
      console.log(json ? JSON.stringify(key) : `Deleted ${describeKey(key)}`);
    });
  return keys;
}

async function create(siteId: string, { name, scope, json }: Flags): Promise<void> {
  const { KeyInput, toKey } = await import('../modules/keys/keys.dto.js');
  const { SCOPES } = await import('../modules/sites/restricted-keys.dto.js');
  const { validate } = await import('../platform/api/shape.js');
  const wanted = {
    id: randomUUID(),
    siteId,
    ...validate(KeyInput, { name, scopes: scope ?? SCOPES }, 'key'),
  };
  const key = newSecret('rk');
  const created = toKey(
    await withKeys(siteId, (service, db) => db.transaction((tx) => service.add(tx, wanted, key))),
  );
  const link = deskLink(await loadSettings(), key);
  if (json) return console.log(JSON.stringify({ ...created, key, link }));
  console.log(
    `${describeKey(created)}\n\nKey   ${key}\nDesk  ${link}\n\nStore the link now: it is not shown again.`,
  );
}

/** In the fragment, which a browser sends to no server. */
function deskLink(settings: Settings, key: string): string {
  const { HOST, PORT } = settings;
  const host = ['0.0.0.0', '::'].includes(HOST) ? 'localhost' : HOST.includes(':') ? `[${HOST}]` : HOST;
  return publicLink(settings, `/desk#key=${key}`, { protocol: 'http', host: `${host}:${PORT}` });
}

/** Throws if there is no such site. */
async function withKeys<Result>(
  siteId: string,
  run: (service: RestrictedKeys, db: EntityManager) => Promise<Result>,
): Promise<Result> {
  const { DataSource } = await import('typeorm');
  const { RestrictedKeys } = await import('../modules/sites/restricted-keys.js');
  const { SitesService } = await import('../modules/sites/sites.service.js');
  return withServices(async (app) => {
    await app.get(SitesService).get(siteId);
    return run(app.get(RestrictedKeys), app.get(DataSource).manager);
  });
}

function describeKey({ id, name, scopes }: Key): string {
  return `${id}  ${name}  (${scopes.join(', ')})`;
}
