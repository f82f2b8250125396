import { DATABASES } from '../lone-site.js';
import type { Row } from '../measure.js';
import type { Rig } from '../rig.js';
import { challengeDeletion } from './deletion.js';
import { rankedWins } from './ranked-wins.js';
import { rush } from './rush.js';

export const CONTEST_PARTS: Record<string, (rig: Rig) => Promise<Row[]>> = {
  'ranked-wins': (rig) => rankedWins(rig, 0),
  'ranked-wins:distant': (rig) => rankedWins(rig, 2),
  ...Object.fromEntries(
    DATABASES.flatMap((database) => [
      [`rush:${database.toLowerCase()}`, (rig: Rig) => rush(rig, database)],
      [`delete-challenge:${database.toLowerCase()}`, (rig: Rig) => challengeDeletion(rig, database)],
    ]),
  ),
};
