import { html } from '../../../common/dom.js';
import type { Place } from '../../state/piles.js';
import type { State } from '../../state/state.js';
import { variantName } from '../../state/wording.js';
import { type PanelContent, pairs, paragraph } from './pieces.js';

function keys({ words: { say }, places, rules, settings, hints }: State): HTMLElement {
  const [enter, space, control] = [say('key.enter'), say('key.space'), say('key.control')];
  const autoplay = (settings?.autoplay ?? true) && !rules?.pairsCards;
  const has = (wanted: Place['kind']): boolean => places.some(({ kind }) => kind === wanted);
  const columns = places.filter(({ fan }) => fan === 'down').length;
  const builds = rules?.engine.traits.build !== 'none';
  return pairs('keys', [
    ['← → ↑ ↓', say('keys.choose')],
    autoplay && [enter, say('keys.play')],
    [autoplay ? space : `${enter}, ${space}`, say('keys.pick')],
    has('stock') && ['D', say('keys.stock')],
    builds && columns > 0 && [`1–${columns}`, say('keys.column')],
    Boolean(rules?.engine.hasAids) && ['F', say('keys.foundation')],
    has('cell') && ['C', say('keys.cell')],
    [say('key.escape'), say('keys.putBack')],
    [`U, ${control}+Z`, say('button.undo')],
    [`R, ${control}+Y`, say('button.redo')],
    hints && ['H', say('button.hint')],
  ]);
}

export function help(state: State): PanelContent {
  const { words, variant, settings, rules } = state;
  const { say } = words;
  const aids = (['autoHome', 'autoComplete'] as const).filter(
    (name) => rules?.engine.hasAids && settings?.[name],
  );
  const handling = [
    say(rules?.pairsCards ? 'help.pair' : settings?.autoplay === false ? 'help.pick' : 'help.click'),
    ...(rules?.sample.stock ? [say('help.stock')] : []),
    ...aids.map((name) => say(`setting.${name}.meaning`)),
  ];
  const tips = words.override(`variant.${variant?.id}.tips`)?.split('\n') ?? variant?.tips ?? [];
  return {
    title: say('help.title', { variant: variantName(words, variant) }),
    body: [
      paragraph(words.override(`variant.${variant?.id}.howToPlay`) ?? variant?.howToPlay ?? ''),
      paragraph(handling.join(' ')),
      html('h3', {}, say('help.strategy')),
      html('ul', {}, ...tips.map((tip) => html('li', {}, tip))),
      html('h3', {}, say('help.keyboard')),
      keys(state),
    ],
  };
}
