import { Injectable } from '@nestjs/common';
import { ApiError } from '../../platform/errors/api-error.js';
import type { Caller } from '../access/caller.js';
import { Idempotency } from '../access/idempotency.js';
import { SitesService } from '../sites/sites.service.js';
import type { BlockedWords } from './accounts.dto.js';
import { isOffensive } from './offensive-names.js';

/** Checks the names that players choose, and keeps each site's own list of words for that. */
@Injectable()
export class NameFilter {
  constructor(
    private readonly sites: SitesService,
    private readonly idempotency: Idempotency,
  ) {}

  async check({ site }: Caller, name: string | undefined): Promise<void> {
    if (name !== undefined && isOffensive(name, await this.sites.blockedWords(site.id)))
      throw new ApiError(
        'NAME_NOT_ALLOWED',
        'This name has a word that the site does not allow. Choose another.',
      );
  }

  async blockedWords({ site }: Caller): Promise<BlockedWords> {
    return { words: await this.sites.blockedWords(site.id) };
  }

  setBlockedWords(caller: Caller, input: BlockedWords): Promise<BlockedWords> {
    const { site } = caller;
    const words = [...new Set(input.words.map((word) => word.trim()))];
    const note = { targetName: site.name, detail: `${words.length} on the list` };
    return this.idempotency.once(caller, {
      request: ['setBlockedWords', input],
      act: (commit) =>
        commit(
          (tx) => this.sites.setBlockedWords(tx, site.id, words),
          () => note,
        ).then(() => ({ words })),
      reread: () => this.blockedWords(caller),
    });
  }
}
