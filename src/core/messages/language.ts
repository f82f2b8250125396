export const LANGUAGES = ['en', 'fr', 'de', 'es'] as const;

export type Language = (typeof LANGUAGES)[number];

/** The language of a tag such as `de-AT`. English stands in for one that has no catalogue. */
export function languageOf(tag: string | null | undefined): Language {
  const primary = tag?.split(/[-_]/)[0].toLowerCase();
  return LANGUAGES.find((language) => language === primary) ?? 'en';
}
