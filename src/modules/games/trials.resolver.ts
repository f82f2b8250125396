import { Mutation, Resolver } from '@nestjs/graphql';
import { Input, typeOf } from '../../platform/api/graphql.js';
import { Access } from '../access/access.js';
import { type Caller, CurrentCaller } from '../access/caller.js';
import { DEALING } from '../deals/deal-restrictions.js';
import { Trial, TrialInput } from './games.dto.js';
import { TrialsService } from './trials.service.js';

@Resolver()
export class TrialsResolver {
  constructor(private readonly trials: TrialsService) {}

  @Mutation(typeOf(Trial), { description: 'Starts a game that counts for nothing, with a token to play it.' })
  @Access('site', DEALING)
  createTrial(@CurrentCaller() caller: Caller, @Input(TrialInput) input: TrialInput): Promise<Trial> {
    return this.trials.create(caller, input);
  }
}
