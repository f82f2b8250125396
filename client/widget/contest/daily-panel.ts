import type { MessageKey } from '../../common/language.js';
import type { State } from '../state/state.js';
import {
  actions,
  calendarButton,
  loginSlot,
  type PanelContent,
  paragraph,
  primary,
} from '../view/panels/pieces.js';
import type { DailyContest } from './daily.js';

function invitation({ mayStart, isMember }: DailyContest, isToday: boolean): MessageKey {
  if (!mayStart) return isToday ? 'daily.login' : 'daily.archiveLogin';
  if (!isToday) return 'daily.archive';
  return isMember ? 'daily.today' : 'daily.guest';
}

/** A daily board that the player has not begun. */
export function dailyPanel({ words, daily }: State, contest: DailyContest): PanelContent {
  const { say } = words;
  const target = daily?.deal.puzzle;
  return {
    title: say('daily.title'),
    fan: 'A',
    body: [
      target ? paragraph(say('puzzle.task', { target })) : null,
      paragraph(say(invitation(contest, contest.isRunning(null)))),
      !contest.isMember && loginSlot(),
      actions(
        contest.mayStart && primary(say('button.start'), () => contest.start()),
        calendarButton(words, contest),
      ),
    ],
  };
}
