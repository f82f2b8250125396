import { Body, Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Operation } from '../../platform/api/operation.js';
import { Access } from '../access/access.js';
import { type Caller, CurrentCaller } from '../access/caller.js';
import { DEALING } from '../deals/deal-restrictions.js';
import { Trial, TrialInput } from './games.dto.js';
import { TrialsService } from './trials.service.js';

@ApiTags('games')
@Controller('v1/trials')
export class TrialsController {
  constructor(private readonly trials: TrialsService) {}

  @Post()
  @Access('site', DEALING)
  @Operation({
    id: 'createTrial',
    summary: 'Try a board',
    description: "To play it in the widget, set `token`, and `deal` to the deal's id.",
    idempotent: true,
    answers: { 201: ['The game, and a token to play it with.', Trial] },
  })
  create(@CurrentCaller() caller: Caller, @Body({ schema: TrialInput }) input: TrialInput): Promise<Trial> {
    return this.trials.create(caller, input);
  }
}
