// The entry of a survey's thread: it answers each list of deal numbers with their results.
import { parentPort, workerData } from 'node:worker_threads';
import { numberedDeal, VARIANTS } from '../core/families/open/index.js';
import { grade, solve } from '../core/families/open/solver/index.js';
import type { SurveyedDeal, SurveySettings } from './survey-threads.js';

const { variant, milliseconds, inFull } = workerData as SurveySettings;
const rules = VARIANTS[variant];

function surveyDeal(number: number): SurveyedDeal {
  const board = numberedDeal(rules, number);
  const { verdict, moves } = solve(rules, board, { milliseconds, quick: !inFull });
  if (!inFull || !moves) return { number, verdict, moves: null, difficulty: null };
  return { number, verdict, moves, difficulty: grade(rules, board) };
}

parentPort?.on('message', (numbers: number[]) => parentPort?.postMessage(numbers.map(surveyDeal)));
