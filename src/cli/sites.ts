import { Command, InvalidArgumentError } from 'commander';
import type { Site } from '../modules/sites/sites.dto.js';
import type { SiteKeys, SitesService } from '../modules/sites/sites.service.js';
import { withServices } from './services.js';

interface Flags {
  name?: string;
  origin?: string[];
  clearOrigins?: boolean;
  timeZone?: string;
  registration?: boolean;
  selfService?: boolean;
  guestDaily?: boolean;
  grace?: number;
  secret?: boolean;
  publishable?: boolean;
  json?: boolean;
}

const MOST_GRACE_HOURS = 365 * 24;

export function sitesCommand(): Command {
  const sites = new Command('sites').description('manage the sites that may call the API');
  const subcommand = (name: string, description: string): Command =>
    sites.command(name).description(description).option('--json', 'print JSON');

  withSettingFlags(subcommand('create <name>', 'create a site and print its keys')).action(
    async (name: string, flags: Flags) => {
      const { origin: origins, timeZone, registration, selfService, guestDaily } = flags;
      printKeys(
        await withSites((service) =>
          service.create({ name, origins, timeZone, registration, selfService, guestDaily }),
        ),
        flags,
      );
    },
  );

  subcommand('list', 'list the sites').action(async ({ json }: Flags) => {
    const all = await withSites((service) => service.list());
    console.log(json ? JSON.stringify(all) : all.map(describeSite).join('\n\n'));
  });

  withSettingFlags(subcommand('update <id>', "change a site's settings; --origin replaces the list"))
    .option('--no-registration', 'stop visitors registering and logging in with a password')
    .option('--clear-origins', 'allow no browser origin')
    .option('--name <name>', 'rename it')
    .action(async (id: string, flags: Flags) => {
      const { name, origin, clearOrigins, timeZone, registration, selfService, guestDaily, json } = flags;
      const origins = origin ?? (clearOrigins ? [] : undefined);
      const site = await withSites((service) =>
        service.update(id, { name, origins, timeZone, registration, selfService, guestDaily }),
      );
      console.log(json ? JSON.stringify(site) : describeSite(site));
    });

  subcommand('rotate-keys <id>', "replace a site's keys")
    .option('--grace <hours>', 'keep the old keys working for this long', parseHours, 0)
    .option('--secret', 'only the secret key')
    .option('--publishable', 'only the publishable key')
    .action(async (id: string, flags: Flags) => {
      const which = {
        secret: flags.secret ?? !flags.publishable,
        publishable: flags.publishable ?? !flags.secret,
        graceHours: flags.grace,
      };
      printKeys(await withSites((service) => service.rotateKeys(id, which)), flags);
    });
  return sites;
}

function withSettingFlags(command: Command): Command {
  const collect = (origin: string, earlier: string[] = []): string[] => [...earlier, origin];
  return command
    .option(
      '--origin <url>',
      'an origin whose pages may call the API, or * for any; repeat for more',
      collect,
    )
    .option('--time-zone <zone>', 'the IANA time zone whose midnight turns the daily board')
    .option('--registration', 'let visitors register and log in with a password')
    .option('--self-service', 'let players rename and delete themselves, as they may at first')
    .option('--no-self-service', 'leave renaming and deleting players to the secret key')
    .option('--guest-daily', 'let guests play the daily board, and sign in afterwards for a rank')
    .option('--no-guest-daily', 'keep the daily board for members, as it is at first');
}

function parseHours(text: string): number {
  const hours = Number(text);
  if (text.trim() && hours >= 0 && hours <= MOST_GRACE_HOURS) return hours;
  throw new InvalidArgumentError(`Expected a number of hours from 0 to ${MOST_GRACE_HOURS}.`);
}

async function withSites<Result>(run: (service: SitesService) => Promise<Result>): Promise<Result> {
  const module = await import('../modules/sites/sites.service.js');
  return withServices((app) => run(app.get(module.SitesService)));
}

function printKeys(keys: SiteKeys, { json }: Flags): void {
  if (json) return console.log(JSON.stringify(keys));
  console.log(`Site             ${keys.id}`);
  if (keys.publishableKey) console.log(`Publishable key  ${keys.publishableKey}`);
  if (keys.secretKey)
    console.log(`Secret key       ${keys.secretKey}\n\nStore the secret key now: it is not shown again.`);
}

function describeSite({
  id,
  name,
  origins,
  timeZone,
  registration,
  selfService,
  guestDaily,
  publishableKey,
}: Site): string {
  return [
    `${id}  ${name}`,
    `  Origins          ${origins.join(' ') || 'none'}`,
    `  Time zone        ${timeZone}`,
    `  Registration     ${registration ? 'on' : 'off'}`,
    `  Self-service     ${selfService ? 'on' : 'off'}`,
    `  Guest daily      ${guestDaily ? 'on' : 'off'}`,
    `  Publishable key  ${publishableKey ?? 'none'}`,
  ].join('\n');
}
