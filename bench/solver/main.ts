import { Command } from 'commander';
import { compareCommand } from './compare.js';
import { difficultyCommand } from './difficulty.js';
import { freecellCommand } from './freecell.js';
import { hintsCommand } from './hints.js';
import { parCommand } from './par.js';
import { puzzlesCommand } from './puzzles.js';
import { referenceCommand } from './reference.js';
import { reviewsCommand } from './reviews.js';
import { tuneBeamCommand } from './tune-beam.js';
import { tuneCommand } from './tune.js';

try {
  new Command('npm run bench:solver --')
    .addCommand(compareCommand(), { isDefault: true })
    .addCommand(freecellCommand())
    .addCommand(hintsCommand())
    .addCommand(parCommand())
    .addCommand(puzzlesCommand())
    .addCommand(reviewsCommand())
    .addCommand(referenceCommand())
    .addCommand(difficultyCommand())
    .addCommand(tuneCommand())
    .addCommand(tuneBeamCommand())
    .parse();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
