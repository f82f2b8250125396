#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { packagePath } from '../platform/package-path.js';
import { databaseCommands } from './database.js';
import { keysCommand } from './keys.js';
import { playersCommand } from './players.js';
import { serverCommands } from './serve.js';
import { withServices } from './services.js';
import { sitesCommand } from './sites.js';
import { solveCommand } from './solve.js';
import { surveyCommand } from './survey.js';

// Each command imports the server only when it runs: `solve` and `--help` should start at once.
const survey = surveyCommand(async (variant, results) => {
  const { DealAnalysesService } = await import('../modules/deals/deal-analyses.service.js');
  await withServices(async (app) => {
    for await (const deal of results) await app.get(DealAnalysesService).save(variant, deal.number, deal);
  });
});

const { version, description } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
const program = new Command('castellan').description(description).version(version);
for (const command of [
  ...serverCommands(),
  ...databaseCommands(),
  sitesCommand(),
  keysCommand(),
  playersCommand(),
  solveCommand(),
  survey,
]) {
  program.addCommand(command);
}

try {
  await program.parseAsync();
} catch (error) {
  console.error(`castellan: ${error instanceof Error ? error.message : String(error)}`);
  process.exit(1);
}
