import { z } from 'zod';
import { VariantId } from '../variants/variants.dto.js';
import { DealNumber } from '../deals/deals.dto.js';
import { choice, Id, input, shape } from '../../platform/api/shape.js';
import { SURVEY_LIMITS } from './limits.js';

export const SurveyId = Id.describe("The survey's id.");

const SurveyStatus = choice('SurveyStatus', 'How far a survey has got.', {
  queued: 'Waiting for a worker with nothing else to do.',
  running: 'Begun.',
  done: 'Every deal has a verdict.',
  failed: 'A deal gave an error again and again. A new survey keeps what this one found.',
  cancelled: 'Called off. The deals that it had analysed stay stored.',
});

export const SurveyInput = input(
  'SurveyInput',
  `A range of at most ${SURVEY_LIMITS.dealsPerSurvey} numbered deals.`,
  {
    variant: VariantId,
    numberFrom: DealNumber.describe('The first number.'),
    numberTo: DealNumber.describe('The last number.'),
  },
);
export type SurveyInput = z.infer<typeof SurveyInput>;

export const Survey = shape(
  'Survey',
  'The analysis of a range of numbered deals, which `deals` can then list.',
  {
    id: SurveyId,
    ...SurveyInput.shape,
    status: SurveyStatus.describe('How far it has got.'),
    total: z.int().describe('How many deals the range has.'),
    winnable: z.int().describe('How many have been proved winnable so far.'),
    unwinnable: z.int().describe('How many have been proved unwinnable so far.'),
    unknown: z.int().describe("How many have outlasted the solver's budget so far."),
  },
);
export type Survey = z.infer<typeof Survey>;

export function sizeOf({ numberFrom, numberTo }: Pick<SurveyInput, 'numberFrom' | 'numberTo'>): number {
  return numberTo - numberFrom + 1;
}

export function toSurvey(row: Omit<Survey, 'total'>): Survey {
  const { id, variant, numberFrom, numberTo, status, winnable, unwinnable, unknown } = row;
  return { id, variant, numberFrom, numberTo, status, total: sizeOf(row), winnable, unwinnable, unknown };
}
