// The entry of a survey's thread: it answers each list of deal numbers with their results.
import { parentPort, workerData } from 'node:worker_threads';
import { numberedDeal } from '../core/families/play.js';
import { SOLVERS } from '../core/families/solvers.js';
import { VARIANTS } from '../core/families/variants.js';
import type { SurveyedDeal, SurveySettings } from './survey-threads.js';

const { variant, milliseconds, inFull } = workerData as SurveySettings;
const solver = SOLVERS[variant];

function surveyDeal(number: number): SurveyedDeal {
  const state = numberedDeal(VARIANTS[variant], number);
  const { verdict, moves } = solver.solve(state, { milliseconds, quick: !inFull });
  if (!inFull || !moves) return { number, verdict, moves: null, difficulty: null };
  return { number, verdict, moves, difficulty: solver.grade(state) };
}

parentPort?.on('message', (numbers: number[]) => parentPort?.postMessage(numbers.map(surveyDeal)));
