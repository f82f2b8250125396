// An open game's text is written from its traits, so that a new one needs no prose of its own.
import type { Traits } from '../../families/family.js';
import { type VariantId, VARIANTS } from '../../families/variants.js';
import type { Translate } from '../translate.js';
import { en } from './en.js';

type Say = Translate<typeof en>;
type Key = keyof typeof en;

export function wordHowToPlay(say: Say, id: VariantId): string {
  const { family } = VARIANTS[id];
  const about = `about.${id}` in en && say(`about.${id}` as Key);
  const sentences = family === 'open' ? openSentences(say, id, about) : [say(family), about];
  return sentences.filter((sentence) => sentence !== false).join(' ');
}

export function wordTips(say: Say, id: VariantId): string[] {
  const { family, traits } = VARIANTS[id];
  const keys =
    family === 'open'
      ? openTips(traits)
      : (['1', '2', '3'] as const).map((tip): Key => `${family}.tip.${tip}`);
  return keys.filter((key) => key !== false).map((key) => say(key));
}

function openSentences(say: Say, id: VariantId, about: string | false): (string | false)[] {
  const rules = VARIANTS[id];
  const { traits } = rules;
  const { cells, foundationStart } = traits;
  const filled = rules.view(rules.deal(rules.deck)).cells.filter(Boolean).length;
  return [
    say('goal'),
    foundationStart !== 'empty' && say(`start.${foundationStart}`),
    about,
    say('inPlay'),
    traits.build !== 'none' && say(`build.${traits.build}`, { step: say(`step.${traits.direction}`) }),
    say(`empty.${traits.emptyColumn}`),
    cells > 0 && say('cells', { count: cells }),
    filled > 0 && say(filled === cells ? 'allCellsFilled' : 'filledCells', { count: filled }),
    say(runsKey(traits)),
    say(traits.takeBack ? 'takeBack' : 'noTakeBack'),
  ];
}

function openTips(traits: Traits): (Key | false)[] {
  const { cells, emptyColumn } = traits;
  return [
    traits.foundationStart === 'empty' ? 'tip.findAces' : 'tip.findTwos',
    emptyColumn === 'king' && cells > 0 ? 'tip.empty.kingInCell' : `tip.empty.${emptyColumn}`,
    cells > 0 && 'tip.cells',
    foundationTipKey(traits),
    traits.build === 'suit' ? 'tip.hiddenInSuit' : 'tip.hidden',
    traits.direction === 'both' && 'tip.reverse',
  ];
}

function runsKey({ runs, emptyColumn, build, direction }: Traits): Key {
  if (!runs) return 'runs.none';
  if (emptyColumn !== 'any') return 'runs.cells';
  return build === 'any' && direction === 'down' ? 'runs.anySuit' : 'runs.columns';
}

function foundationTipKey({ build, takeBack }: Traits): Key {
  if (build === 'suit') return 'tip.home.atOnce';
  return takeBack ? 'tip.home.storage' : 'tip.home.evenly';
}
