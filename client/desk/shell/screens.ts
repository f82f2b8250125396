import { CalendarDays, ChartLine, type LucideIcon, Scale, ScrollText, Trophy, Users } from 'lucide-react';
import type { ComponentType } from 'react';
import { Calendar } from '../calendar/calendar.js';
import { FairPlay } from '../fair-play/fair-play.js';
import { History } from '../history/history.js';
import { Numbers } from '../numbers/numbers.js';
import { Players } from '../players/players.js';
import type { Scope } from '../session.js';
import { Tournaments } from '../tournaments/tournaments.js';

interface ScreenEntry {
  /** The screen is at `#path`, and one of its items at `#path/id`. */
  path: string;
  name: string;
  Icon: LucideIcon;
  /** Without one, every key has the screen. */
  scope?: Scope;
  Screen: ComponentType<{ id?: string }>;
}

export const SCREENS: ScreenEntry[] = [
  { path: 'calendar', name: 'Calendar', Icon: CalendarDays, scope: 'schedule', Screen: Calendar },
  { path: 'numbers', name: 'Numbers', Icon: ChartLine, scope: 'stats', Screen: Numbers },
  { path: 'tournaments', name: 'Tournaments', Icon: Trophy, scope: 'challenges', Screen: Tournaments },
  { path: 'players', name: 'Players', Icon: Users, scope: 'moderation', Screen: Players },
  { path: 'fair-play', name: 'Fair play', Icon: Scale, scope: 'moderation', Screen: FairPlay },
  { path: 'history', name: 'History', Icon: ScrollText, Screen: History },
];
