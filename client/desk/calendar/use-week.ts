import { skipToken, useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import type { Daily, VariantId } from '../../sdk/index.js';
import { allPages, api } from '../api.js';
import { addDays, datesFrom, today } from '../time.js';

export const WEEK = 7;
const PAR_POLL_MS = 3000;

const awaitsPar = ({ deal }: Daily): boolean => ['queued', 'running'].includes(deal.analysis?.status ?? '');

/** The boards that the seven days from `from` have so far. */
export function useWeek(from: string): UseQueryResult<Daily[]> {
  return useQuery({
    queryKey: ['week', from],
    queryFn: () => allPages((page) => api.getCalendar({ from, to: addDays(from, WEEK - 1), ...page })),
    refetchInterval: ({ state }) => (state.data?.some(awaitsPar) ? PAR_POLL_MS : false),
  });
}

/** Deals the boards that the week lacks from today on, one at a time and only while it is in view. */
export function useDealing(
  from: string,
  games: VariantId[],
  boards: Daily[] | undefined,
): UseQueryResult<Daily> {
  const queries = useQueryClient();
  const next = games
    .flatMap((variant) => datesFrom(from, WEEK).map((date) => ({ variant, date })))
    .filter(({ date }) => date >= today())
    .find((day) => boards?.every(({ variant, date }) => variant !== day.variant || date !== day.date));

  async function deal({ variant, date }: Pick<Daily, 'variant' | 'date'>): Promise<Daily> {
    const daily = await api.prepareDaily(variant, date);
    const queryKey = ['week', from];
    queries.setQueryData<Daily[]>(queryKey, (week = []) => [...week, daily]);
    // An answer that is already on its way would lack this board.
    void queries.refetchQueries({ queryKey, fetchStatus: 'fetching' });
    return daily;
  }

  return useQuery({ queryKey: ['dealing', next], queryFn: next ? () => deal(next) : skipToken });
}
