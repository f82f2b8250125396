// The library finds its words inside any other, and names are full of them: Hancock, Shital, Scunthorpe. So a find
// counts only where it makes up a whole word, alone or with an affix that insults are built with.
import { englishDataset, englishRecommendedBlacklistMatcherTransformers, RegExpMatcher } from 'obscenity';
import { fold, isOrHolds, wordsOf } from '../players/words.js';

const MATCHER = new RegExpMatcher({
  blacklistedTerms: englishDataset.build().blacklistedTerms,
  blacklistMatcherTransformers: englishRecommendedBlacklistMatcherTransformers,
});

const PREFIX = /^[\dx]*(big|bull|dip|dumb|fat|horse|jack|mother|my)?/;
const SUFFIX = /^(bag|face|g?[io]t|hat|head|hole|lord|sucker|wad|wipe|ers?|ing|ed|t?y|e)?[sz]?[\dx!]*$/;

/** In no name of a person or a place, so refused inside any word. */
const UNMISTAKABLE = /fuck|nigger|asshole|blowjob|cocksuck|faggot/;

/** Given names, surnames and initials that are spelt like a listed word. A site can still put one on its own list. */
const NAMES = new Set(
  wordsOf(`abbo abbos abeed abo analy asse asser assing bich bitche cock cocke cocker cocking cocks cum cumming cummings cuntz
    dick dicke dicker dicks dicky dyke dykes fack fage fager fagg feck fick ficke fk fock focke fu fuk fuks felch hooker
    kike negro nig prick raper scat semen tit titt wank wanke`),
);

/** Whether a name has an English obscenity or slur in it, or one of a site's own words or phrases. */
export function isOffensive(name: string, blockedWords: readonly string[]): boolean {
  const readings = new Set(
    [name, name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '), joinSpeltOut(name)].map(fold),
  );
  return [...readings].some(
    (text) => text.split(/[^\p{L}\p{N}@$!*]+/u).some(isObscene) || hasAny(text, blockedWords),
  );
}

/** Reads "r.u.d.e" as one word. Up to three letters may be initials. */
function joinSpeltOut(name: string): string {
  return name.replace(/(?<!\p{L})(\p{L}\P{L}+){3,}\p{L}(?!\p{L})/gu, (letters) =>
    letters.replace(/\P{L}/gu, ''),
  );
}

function isObscene(word: string): boolean {
  if (UNMISTAKABLE.test(word)) return true;
  // The library reads digits as letters, which a plain number is not.
  if (!/\p{L}/u.test(word) || NAMES.has(word.replace(/\d+$/, ''))) return false;
  return [word, word.replace(PREFIX, '')].some((stem) =>
    MATCHER.getAllMatches(stem).some(
      ({ startIndex, endIndex }) => startIndex === 0 && SUFFIX.test(stem.slice(endIndex + 1)),
    ),
  );
}

function hasAny(text: string, phrases: readonly string[]): boolean {
  const words = wordsAndNumbers(text);
  return phrases.some((phrase) => {
    const sought = wordsAndNumbers(phrase);
    // A symbol, such as an emoji, is no word.
    if (sought.length === 0) return text.includes(fold(phrase));
    return words.some(
      (word, start) =>
        isOrHolds(word, sought.join('')) || sought.every((each, index) => each === words[start + index]),
    );
  });
}

function wordsAndNumbers(text: string): string[] {
  return wordsOf(text).flatMap((word) => word.match(/\d+|\D+/g)!);
}
