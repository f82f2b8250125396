import { Button, Group, NativeSelect, Stack } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { createPortal } from 'react-dom';
import type { Deal } from '../../sdk/index.js';
import { api } from '../api.js';
import { Loaded } from '../parts/loaded.js';
import { longDate } from '../time.js';
import { BoardPicture } from './board-picture.js';
import { gameName, isOpenGame } from './variants.js';

const WORDS = {
  en: { label: 'English', locale: 'en-GB', answer: 'Answer', goal: 'Win in # moves' },
  de: { label: 'Deutsch', locale: 'de', answer: 'Lösung', goal: 'In # Zügen gewinnen' },
  es: { label: 'Español', locale: 'es', answer: 'Solución', goal: 'Gana en # movimientos' },
  fr: { label: 'Français', locale: 'fr', answer: 'Solution', goal: 'Gagnez en # coups' },
};
const LANGUAGES = Object.entries(WORDS).map(([value, { label }]) => ({ value, label }));
const NOTATIONS = [
  { value: 'words', label: 'Sentences' },
  { value: 'standard', label: 'Short notation' },
];
const POINTS = { largest: 12, smallest: 3, step: 0.25 };

/** Takes the largest type in which the answer fits its part of the page. */
function fitToPage(answer: HTMLElement | null): void {
  if (!answer) return;
  for (let points = POINTS.largest; points >= POINTS.smallest; points -= POINTS.step) {
    answer.style.fontSize = `${points}pt`;
    if (answer.scrollWidth <= answer.clientWidth) return;
  }
}

export function PrintBoard({ deal, date }: { deal: Deal; date?: string }): ReactElement {
  const [lang, setLang] = useInputState<keyof typeof WORDS>('en');
  const [notation, setNotation] = useInputState<'words' | 'standard'>('words');
  const solution = useQuery({
    queryKey: ['solution', deal.id, notation, lang],
    queryFn: () => api.getSolutionText(deal.id, { notation, lang }),
  });
  const { locale, answer, goal } = WORDS[lang];
  const subtitle = [date && longDate(date, locale), deal.puzzle && goal.replace('#', String(deal.puzzle))];

  const sheet = (text: string): ReactElement => (
    <article key={text} className="sheet" lang={lang}>
      <h3>{gameName(deal.variant)}</h3>
      <p>{subtitle.filter(Boolean).join(' · ')}</p>
      <BoardPicture variant={deal.variant} board={deal.board} alt="The board" theme="print" />
      <h4>{answer}</h4>
      <div className="answer" ref={fitToPage}>
        {text
          .trim()
          .split('\n')
          .map((line, index) => {
            const [, number, move] = /^(\d+\. )?(.*)/.exec(line)!;
            return (
              <p key={index}>
                <b>{number?.replace(' ', '\u00a0')}</b>
                {`${move} `}
              </p>
            );
          })}
      </div>
    </article>
  );

  return (
    <Stack>
      <Group align="flex-end" gap="xs">
        <NativeSelect label="Language" data={LANGUAGES} value={lang} onChange={setLang} />
        {isOpenGame(deal.variant) && (
          <NativeSelect label="Answer" data={NOTATIONS} value={notation} onChange={setNotation} />
        )}
        <Button
          ml="auto"
          leftSection={<Printer size={16} />}
          disabled={!solution.data}
          onClick={() => print()}
        >
          Print this page
        </Button>
      </Group>
      <Loaded query={solution}>
        {(text) => (
          <div className="preview">
            {sheet(text)}
            {createPortal(<div className="for-printer">{sheet(text)}</div>, document.body)}
          </div>
        )}
      </Loaded>
    </Stack>
  );
}
