import { existsSync, readdirSync } from 'node:fs';
import { CARD_NAMES } from './cards/index.js';
import { LANGUAGES } from './language.js';
import { PLACEHOLDER, translator } from './translate.js';

const sections = readdirSync('src/core/messages').filter(
  (name) => name !== 'cards' && existsSync(`src/core/messages/${name}/en.ts`),
);
const FORMS = {
  en: ['name', 'the'],
  fr: ['name', 'the', 'of', 'to'],
  de: ['name', 'the', 'acc', 'dat'],
  es: ['name', 'the', 'of', 'to'],
};

const load = (section, language) => require(`./${section}/${language}.js`)[language];
const textsOf = (message): string[] =>
  typeof message === 'string' ? [message] : [message.one, message.other];
const placeholdersOf = (message) => textsOf(message).flatMap((text) => [...text.matchAll(PLACEHOLDER)]);
const namesIn = (message) => [...new Set(placeholdersOf(message).map(([, name]) => name))].sort();
const mapValues = (catalogue, change) =>
  Object.fromEntries(Object.entries(catalogue).map(([key, message]) => [key, change(message)]));

describe.each(sections)('the section %s', (section) => {
  test.each(LANGUAGES)(
    'has in %s the keys and placeholders of the English, and only its own card forms',
    (language) => {
      const catalogue = load(section, language);
      expect(mapValues(catalogue, namesIn)).toEqual(mapValues(load(section, 'en'), namesIn));
      const forms = Object.values(catalogue).flatMap((message) =>
        placeholdersOf(message).flatMap(([, , form]) => form?.toLowerCase() ?? []),
      );
      expect(forms.filter((form) => !FORMS[language].includes(form))).toEqual([]);
    },
  );
});

test.each([
  ['en', 'QH', '{card:name}, {card:The}', 'Queen of hearts, The Queen of hearts'],
  ['fr', 'AS', '{card:The}, {card:of}, {card:to}', 'L’as de pique, de l’as de pique, à l’as de pique'],
  ['fr', 'QH', '{card:the}, {card:of}', 'la dame de cœur, de la dame de cœur'],
  ['fr', 'TC', '{card:Name}, {card:of}, {card:to}', '10 de trèfle, du 10 de trèfle, au 10 de trèfle'],
  ['de', 'JH', '{card:the}, {card:acc}, {card:dat}', 'der Herz-Bube, den Herz-Buben, dem Herz-Buben'],
  ['de', '7D', '{card:name}, {card:acc}, {card:dat}', 'Karo-7, die Karo-7, der Karo-7'],
  ['de', 'AC', '{card:acc}, {card:dat}', 'das Kreuz-Ass, dem Kreuz-Ass'],
  ['es', 'KS', '{card:the}, {card:of}, {card:to}', 'el rey de picas, del rey de picas, al rey de picas'],
  ['es', 'JD', '{card:The}, {card:to}', 'La jota de diamantes, a la jota de diamantes'],
])('in %s, %s as %s is "%s"', (language, card, text, expected) => {
  expect(translator(CARD_NAMES[language], { text })('text', { card })).toBe(expected);
});

test("a plural follows its language's rule", () => {
  const moves = { one: '{count} one', other: '{count} other' };
  const forms = (language) =>
    [0, 1, 2].map((count) => translator(CARD_NAMES[language], { moves })('moves', { count }));
  expect(forms('en')).toEqual(['0 other', '1 one', '2 other']);
  expect(forms('fr')).toEqual(['0 one', '1 one', '2 other']);
});

test('a value is never read as a placeholder, and a missing one shows', () => {
  const say = translator(CARD_NAMES.en, { text: '{name} {other} {constructor}' });
  expect(say('text', { name: '{other} $&' })).toBe('{other} $& {other} {constructor}');
});
