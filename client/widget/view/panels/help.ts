import { html } from '../../../common/dom.js';
import type { State } from '../../state/state.js';
import { variantName } from '../../state/wording.js';
import { type PanelContent, pairs, paragraph } from './pieces.js';

function keys({ words: { say }, board, settings, hints }: State): HTMLElement {
  const [enter, space, control] = [say('key.enter'), say('key.space'), say('key.control')];
  const autoplay = settings?.autoplay ?? true;
  return pairs('keys', [
    ['← → ↑ ↓', say('keys.choose')],
    autoplay && [enter, say('keys.play')],
    [autoplay ? space : `${enter}, ${space}`, say('keys.pick')],
    [`1–${board?.columns.length}`, say('keys.column')],
    ['F', say('keys.foundation')],
    Boolean(board?.cells.length) && ['C', say('keys.cell')],
    [say('key.escape'), say('keys.putBack')],
    [`U, ${control}+Z`, say('button.undo')],
    [`R, ${control}+Y`, say('button.redo')],
    hints && ['H', say('button.hint')],
  ]);
}

export function help(state: State): PanelContent {
  const { words, variant, settings } = state;
  const { say } = words;
  const aids = (['autoHome', 'autoComplete'] as const).filter((name) => settings?.[name]);
  const handling = [
    say(settings?.autoplay === false ? 'help.pick' : 'help.click'),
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
