import { Injectable } from '@nestjs/common';
import { type BoardTheme, boardSvg } from '../../core/art/index.js';
import { hasStandardNotation } from '../../core/families/notation.js';
import { VARIANTS } from '../../core/families/variants.js';
import { answerText, captionText, type Notation } from '../../core/messages/index.js';
import { invalidRequest } from '../../platform/errors/api-error.js';
import type { Caller } from '../access/caller.js';
import type { DealRow, Solution } from './deals.dto.js';
import { DealsService } from './deals.service.js';

/** What a paper prints of a deal. */
@Injectable()
export class PrintService {
  constructor(private readonly deals: DealsService) {}

  picture({ language }: Caller, deal: DealRow, theme?: BoardTheme): string {
    const rules = VARIANTS[deal.variant];
    return boardSvg(rules.piles, rules.view(deal.state), captionText(language, rules, deal), theme);
  }

  /** For a `solution` that has been disclosed to the caller. */
  async answer(caller: Caller, id: string, solution: Solution, notation: Notation): Promise<string> {
    const { variant, state } = await this.deals.findRow(caller, id);
    const rules = VARIANTS[variant];
    if (notation === 'standard' && !hasStandardNotation(rules))
      throw invalidRequest('notation', `${rules.name} has a stock, which standard notation cannot write`);
    return answerText(caller.language, notation, { rules, start: state, line: solution.moves });
  }
}
