// Written from the rules, so that a new variant needs no prose of its own.
import { filledCells, type Rules } from '../../families/open/rules.js';
import type { Translate } from '../translate.js';
import type { en } from './en.js';

type Say = Translate<typeof en>;
type Key = keyof typeof en;

export function wordHowToPlay(say: Say, rules: Rules): string {
  const { cells, foundationStart } = rules;
  const filled = filledCells(rules);
  return [
    say('goal'),
    foundationStart !== 'empty' && say(`start.${foundationStart}`),
    rules.kingsSunk && say('kingsSunk'),
    say('inPlay'),
    say(`build.${rules.build}`, { step: say(`step.${rules.direction}`) }),
    say(`empty.${rules.emptyColumn}`),
    cells > 0 && say('cells', { count: cells }),
    filled > 0 && say(filled === cells ? 'allCellsFilled' : 'filledCells', { count: filled }),
    say(runsKey(rules)),
    say(rules.takeBack ? 'takeBack' : 'noTakeBack'),
  ]
    .filter((sentence) => sentence !== false)
    .join(' ');
}

export function wordTips(say: Say, rules: Rules): string[] {
  const { cells, emptyColumn } = rules;
  const keys: (Key | false)[] = [
    rules.foundationStart === 'empty' ? 'tip.findAces' : 'tip.findTwos',
    emptyColumn === 'king' && cells > 0 ? 'tip.empty.kingInCell' : `tip.empty.${emptyColumn}`,
    cells > 0 && 'tip.cells',
    foundationTipKey(rules),
    rules.build === 'suit' ? 'tip.hiddenInSuit' : 'tip.hidden',
    rules.direction === 'both' && 'tip.reverse',
  ];
  return keys.filter((key) => key !== false).map((key) => say(key));
}

function runsKey({ runs, emptyColumn, build, direction }: Rules): Key {
  if (!runs) return 'runs.none';
  if (emptyColumn !== 'any') return 'runs.cells';
  return build === 'any' && direction === 'down' ? 'runs.anySuit' : 'runs.columns';
}

function foundationTipKey({ build, takeBack }: Rules): Key {
  if (build === 'suit') return 'tip.home.atOnce';
  return takeBack ? 'tip.home.storage' : 'tip.home.evenly';
}
