import { html } from '../../../common/dom.js';
import type { Controller } from '../../state/controller.js';
import { chooseSound, wantsSound } from '../../state/preferences.js';
import type { Panel, State } from '../../state/state.js';
import { button } from '../button.js';
import { playSound } from '../sound.js';
import { games } from './games.js';
import { help } from './help.js';
import { actions, type PanelContent, paragraph, primary } from './pieces.js';

const SETTINGS = ['autoplay', 'autoHome', 'autoComplete', 'sound'] as const;

function settings({ words: { say }, rules, game }: State, controller: Controller): PanelContent {
  const hasAids = rules?.engine.hasAids;
  // Auto home's moves would count against a puzzle's target.
  const isOffered = {
    autoplay: !rules?.pairsCards,
    autoHome: hasAids && !game?.puzzle,
    autoComplete: hasAids,
    sound: true,
  };
  const toggle = (name: (typeof SETTINGS)[number]): HTMLElement => {
    const input = html('input', { type: 'checkbox', name, checked: name === 'sound' && wantsSound() });
    input.addEventListener('change', () => {
      if (name !== 'sound') return controller.changeSettings({ [name]: input.checked });
      chooseSound(input.checked);
      playSound('home');
    });
    const texts = [
      html('strong', {}, say(`setting.${name}`)),
      html('span', {}, say(`setting.${name}.meaning`)),
    ];
    return html('label', { class: 'setting' }, input, ...texts);
  };
  return { title: say('button.settings'), body: SETTINGS.filter((name) => isOffered[name]).map(toggle) };
}

function stuck({ words: { say }, game, contest, hints, rules }: State, controller: Controller): PanelContent {
  const title = say('stuck.title');
  if (!game?.canUndo) {
    const dealAgain = !contest && primary(say('button.winnableDeal'), () => controller.newWinnableDeal());
    return { title, body: [paragraph(say('stuck.atStart')), actions(dealAgain)] };
  }
  return {
    title,
    body: [
      rules?.sample.stock
        ? paragraph(say(game.legalMoves.length > 0 ? 'stuck.idleStock' : 'stuck.noStock'))
        : null,
      paragraph(say('stuck.text')),
      hints && actions(primary(say('stuck.find'), () => controller.hint())),
      actions(
        button(say('button.undo'), () => controller.act({ type: 'undo' })),
        button(say('button.restart'), () => controller.act({ type: 'restart' })),
        button(say('button.review'), () => controller.reviewer.open(game.id), { part: 'review' }),
        !contest && button(say('button.newDeal'), () => controller.newDeal()),
      ),
    ],
  };
}

export function contentOf(panel: Panel, state: State, controller: Controller): PanelContent {
  if ('content' in panel) return panel.content(state);
  const { say } = state.words;
  switch (panel.name) {
    case 'settings':
      return settings(state, controller);
    case 'help':
      return help(state);
    case 'stuck':
      return stuck(state, controller);
    case 'games':
      return games(state, controller, panel);
    case 'error': {
      const retry = primary(say('button.retry'), () => controller.retry());
      return { title: say('failure.title'), body: [paragraph(panel.text), actions(retry)] };
    }
  }
}
