import { endgame, STUCK } from '../../../test/support/boards.js';
import { numberedDeal } from '../families/play.js';
import { VARIANT_IDS, VARIANTS } from '../families/variants.js';
import { explanationText, LANGUAGES, refusalText, rulesText } from './index.js';

const SENTENCE = /^\p{Lu}[^{}]+\.$/u;

function refusal(language, id, state, card, to?) {
  const [rules, intent] = [VARIANTS[id], { card, to }];
  const board = rules.view(state);
  const reason = rules.resolve(board, intent).error;
  return refusalText(language, { rules, board, intent, reason, autoplay: true });
}

describe('a refused move', () => {
  const full = ['QS JH TS', 'KH', 'JS KS', 'QH KC', 'QC KD', 'QD JC', 'TC JD', 'TD TH'];

  test.each([
    [
      'stronghold',
      endgame(['JS QS', 'JH']),
      'QS',
      'column-2',
      'column-2: a card goes on one that is a rank higher.',
    ],
    [
      'freecell',
      endgame(['JS QS', 'KC']),
      'QS',
      'column-2',
      'one of the other colour that is a rank higher.',
    ],
    ['fortress', endgame(['JS QS', 'KC']), 'QS', 'column-2', 'its own suit that is a rank higher or lower.'],
    ['bakers-dozen', endgame(['QS KS']), 'KS', 'column-2', 'An empty column stays empty.'],
    ['penelopes-web', endgame(['JS QS']), 'QS', 'column-2', 'An empty column takes only a King.'],
    [
      'penelopes-web',
      endgame(['JS QS']),
      'QS',
      undefined,
      'nowhere to go. An empty column takes only a King.',
    ],
    ['freecell', endgame(full, [null]), 'QS', 'column-2', 'there is room to move 2 cards there.'],
    ['freecell', endgame(full), 'QS', undefined, 'That run is too long: there is room to move 1 card there.'],
    ['streets-and-alleys', STUCK, 'KS', undefined, 'The King of spades has nowhere to go.'],
    ['streets-and-alleys', STUCK, 'KS', 'column-4', 'The King of spades is there already.'],
    ['somerset', numberedDeal(VARIANTS.somerset, 1), 'KS', 'column-11', 'column-1 to column-10, foundation.'],
  ])('in %s gives its reason (case %#)', (id, board, card, to, ending) => {
    expect(refusal('en', id, board, card, to).slice(-ending.length)).toBe(ending);
    const texts = LANGUAGES.map((language) => refusal(language, id, board, card, to));
    expect(new Set(texts).size).toBe(LANGUAGES.length);
    for (const text of texts) expect(text).not.toMatch(/[{}]/);
  });
});

describe('a hint', () => {
  const move = { card: 'JH', from: 'column-1', to: 'column-2', count: 2 };
  const explanation = { code: 'make_room', card: 'KS', uncovered: 'AD', onto: 'QC', move };

  test.each([
    [
      'en',
      'Move the run from the Jack of hearts onto the Queen of clubs to make room for the King of spades on the Ace of diamonds.',
    ],
    [
      'fr',
      'Déplacez la suite qui part du valet de cœur sur la dame de trèfle pour pouvoir poser le roi de pique sur l’as de carreau.',
    ],
    [
      'de',
      'Lege die Folge ab dem Herz-Buben auf die Kreuz-Dame, um auf dem Karo-Ass Platz für den Pik-König zu schaffen.',
    ],
    [
      'es',
      'Pon la escalera que empieza en la jota de corazones sobre la reina de tréboles para poder poner el rey de picas sobre el as de diamantes.',
    ],
  ])('is worded in %s', (language, sentence) => {
    expect(explanationText(language, explanation)).toBe(sentence);
  });
});

describe('how to play', () => {
  test.each(VARIANT_IDS)('%s is whole sentences in each language', (id) => {
    for (const { howToPlay, tips } of LANGUAGES.map((language) => rulesText(language, id))) {
      for (const text of [howToPlay, ...tips]) expect(text).toMatch(SENTENCE);
    }
  });

  test.each([
    ['freecell', /red on black.*Each of the 4 free cells.*doubles/, /any suit|deal fills/],
    ['forecell', /only a King.*fills them all.*one more for each empty cell/, /doubles|King moves only/],
    ['seahaven-towers', /own suit.*fills 2 of them.*as soon as it fits/, /evenly/],
    ['bakers-dozen', /King starts at the buried end.*stays empty.*one at a time/, /Empty a column/],
    ['somerset', /may come back/, /cell/],
    ['fortress', /higher or lower in its own suit.*one at a time/, /A run/],
  ])('%s says what is true of it', (id, said, unsaid) => {
    const { howToPlay, tips } = rulesText('en', id);
    expect([howToPlay, ...tips].join(' ')).toMatch(said);
    expect([howToPlay, ...tips].join(' ')).not.toMatch(unsaid);
  });
});
