import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Card, DECK, rankOf, suitOf } from '../../src/core/cards/cards.js';
import { type OpenState, numberedDeal, type Rules, VARIANTS } from '../../src/core/families/open/engine.js';
import { type Attempt, type Heat, oneMoveFromWon } from './contestant.js';
import { runNetOfStartUp, runTimed, type TimedRun } from './timed-program.js';

/** The rules that `describeRules` can state. */
export function solvitaireCanPlay({ build, direction, emptyColumn }: Rules): boolean {
  return build === 'any' && direction === 'down' && emptyColumn !== 'none';
}

/** In its strongest mode, which ignores suits, so its "unsolvable" is counted as an answer but is no proof. */
export function runSolvitaire(program: string, { variant, numbers, seconds }: Heat): Attempt[] {
  const rules = VARIANTS[variant];
  const folder = mkdtempSync(join(tmpdir(), 'castellan-bench-'));
  const [rulesFile, dealFile] = [join(folder, 'rules.json'), join(folder, 'deal.json')];
  const command = [
    program,
    '--custom-rules',
    rulesFile,
    '--streamliners',
    'suit-symmetry',
    '--classify',
    dealFile,
  ];

  function run(board: OpenState): TimedRun {
    writeFileSync(dealFile, JSON.stringify(describeBoard(board)));
    return runTimed(command, '', seconds);
  }

  try {
    writeFileSync(rulesFile, JSON.stringify(describeRules(rules)));
    const boards = numbers.map((number) => numberedDeal(rules, number));
    return runNetOfStartUp(boards, oneMoveFromWon(rules), run).map(({ output, ms, megabytes }) => {
      const answer = /, (solved|unsolvable)$/m.exec(output)?.[1];
      const verdict = answer ? (answer === 'solved' ? 'winnable' : 'unwinnable') : 'unknown';
      return { verdict, ms, length: null, megabytes };
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function describeRules({ emptyColumn, takeBack, cells }: Rules): object {
  return {
    'tableau piles': {
      count: 8,
      'build policy': 'any-suit',
      'spaces policy': emptyColumn === 'king' ? 'kings' : 'any',
    },
    foundations: { 'initial cards': 'none', removable: takeBack },
    cells: { count: cells },
  };
}

function describeBoard({ columns, foundations }: OpenState): object {
  const spell = (card: Card): string => card.replace('T', '10');
  return {
    'tableau piles': columns.map((column) => column.map(spell)),
    foundations: DECK.filter((card) => rankOf(card) <= foundations[suitOf(card)]).map(spell),
  };
}
