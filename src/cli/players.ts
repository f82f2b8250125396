import { Command } from 'commander';
import { withServices } from './services.js';

export function playersCommand(): Command {
  const players = new Command('players').description("manage players' accounts");
  players
    .command('reset-password <username>')
    .description('give an account a random password, print it, and log the player out everywhere')
    .option('--site <id>', "the account's site", 'default')
    .option('--json', 'print JSON')
    .action(async (username: string, { site, json }: { site: string; json?: boolean }) => {
      const { PasswordsService } = await import('../modules/accounts/passwords.service.js');
      const reset = await withServices((app) => app.get(PasswordsService).reset(site, username));
      console.log(json ? JSON.stringify(reset) : `Player    ${reset.id}\nPassword  ${reset.password}`);
    });
  return players;
}
