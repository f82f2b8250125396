// npm run bench:api [-- PART…]: every figure as a ratio to a baseline from the same run.
import { cpus } from 'node:os';
import { CONTEST_PARTS } from './contests/index.js';
import { classicMoves } from './classic-moves.js';
import { desk } from './desk.js';
import { FAIRNESS_PARTS } from './fairness/index.js';
import { gameSize } from './game-size.js';
import { fullDatabase, longGame, memory } from './growth.js';
import type { Row } from './measure.js';
import { Rig } from './rig.js';
import { busySolver, dealPool, hintOverhead } from './solver-work.js';
import { throughput } from './throughput.js';
import { WEBHOOK_PARTS } from './webhook-backlog.js';

const PARTS: Record<string, (rig: Rig) => Promise<Row[]>> = {
  throughput,
  classics: classicMoves,
  hint: hintOverhead,
  pool: dealPool,
  'long-game': longGame,
  'game-size': gameSize,
  memory,
  'full-database': fullDatabase,
  desk,
  'busy-solver': busySolver,
  ...WEBHOOK_PARTS,
  ...FAIRNESS_PARTS,
  ...CONTEST_PARTS,
};

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const names = asked.flatMap((name) => (name === 'fairness' ? Object.keys(FAIRNESS_PARTS) : [name]));
if (names.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(`The parts are: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

const rig = await Rig.start();
try {
  const [{ server_version: postgres }] = (await rig.sql.query('SHOW server_version')).rows;
  console.log(
    `${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}, Postgres ${postgres}\n`,
  );
  console.log('| Measure | Figures | Result | Target |\n| --- | --- | --- | --- |');
  for (const name of names) {
    for (const { measure, figures, result, target = '', isMet } of await PARTS[name](rig)) {
      console.log(`| ${measure} | ${figures} | ${result} | ${target}${isMet === false ? ' (missed)' : ''} |`);
    }
    await rig.stopServices();
  }
} finally {
  await rig.stop();
}
