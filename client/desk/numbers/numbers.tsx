import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { api } from '../api.js';
import { Figures } from '../parts/figures.js';
import { Loaded } from '../parts/loaded.js';
import { Screen, Section } from '../parts/screen.js';
import { addDays, longDate, today } from '../time.js';
import { OneDaily } from './one-daily.js';
import { OverTime } from './over-time.js';

export function Numbers(): ReactElement {
  const date = addDays(today(), -1);
  const yesterday = useQuery({
    queryKey: ['day', date],
    queryFn: () => api.getSiteDays({ from: date, to: date }),
  });
  return (
    <Screen title="Numbers" about="Who played, and how it went.">
      <Section title="Yesterday" about={longDate(date)}>
        <Loaded query={yesterday}>
          {({ items: [day] }) => (
            <Figures
              figures={{
                Players: day?.players ?? 0,
                'Returning players': day?.returningPlayers ?? 0,
                Games: day?.played ?? 0,
                Wins: day?.won ?? 0,
                'Daily boards played': day?.dailyPlayed ?? 0,
                'Daily boards won': day?.dailyWon ?? 0,
              }}
            />
          )}
        </Loaded>
      </Section>
      <OverTime />
      <OneDaily />
    </Screen>
  );
}
