// The way into the daily board and challenges, which are loaded only by a widget that names one.
import type { Controller } from '../state/controller.js';
import { ChallengeContest } from './challenge.js';
import type { Contest } from './contest.js';
import { DailyContest } from './daily.js';

export function createContest(controller: Controller, signal: AbortSignal): Contest {
  return new (controller.config.challenge ? ChallengeContest : DailyContest)(controller, signal);
}
