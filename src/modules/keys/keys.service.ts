import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Page, type PageRequest } from '../../platform/api/page.js';
import { ApiError } from '../../platform/errors/api-error.js';
import { digest, newSecret } from '../../platform/secrets.js';
import type { Caller } from '../access/caller.js';
import { Idempotency } from '../access/idempotency.js';
import { RestrictedKeys } from '../sites/restricted-keys.js';
import { type Key, type KeyInput, toKey } from './keys.dto.js';

@Injectable()
export class KeysService {
  constructor(
    private readonly db: DataSource,
    private readonly keys: RestrictedKeys,
    private readonly idempotency: Idempotency,
  ) {}

  create(caller: Caller, input: KeyInput): Promise<Key> {
    return this.idempotency.once<Key>(caller, {
      request: ['createKey', input],
      act: async (commit) => {
        const wanted = { id: randomUUID(), siteId: caller.site.id, ...input };
        const key = secretFor(caller, wanted.id);
        return {
          ...toKey(
            await commit(
              (tx) => this.keys.add(tx, wanted, key),
              ({ name }) => ({ targetName: name }),
            ),
          ),
          key,
        };
      },
      reread: async (id) => {
        const key = secretFor(caller, id);
        const found = await this.keys.findBySecret(key);
        // The secret cannot be worked out again once the site's secret key has been rotated.
        return found
          ? { ...toKey(found), key }
          : toKey(await this.keys.get(this.db.manager, caller.site.id, id));
      },
    });
  }

  async list({ site }: Caller, page: PageRequest): Promise<Page<Key>> {
    return Page.of((await this.keys.list(site.id)).map(toKey), page);
  }

  current({ restrictedKey }: Caller): Key {
    if (!restrictedKey) throw new ApiError('FORBIDDEN', 'This needs a restricted key (rk_…), as X-Api-Key.');
    return toKey(restrictedKey);
  }

  delete(caller: Caller, id: string): Promise<void> {
    return this.idempotency.once(caller, {
      request: ['deleteKey', id],
      act: async (commit) => {
        await commit(
          (tx) => this.keys.remove(tx, caller.site.id, id),
          ({ name }) => ({ targetName: name }),
        );
      },
      reread: async () => {},
    });
  }
}

/** Only a key's hash is stored. So that a repeat can answer with the key, it is derived from the request's secrets. */
function secretFor({ credentials, idempotencyKey }: Caller, id: string): string {
  return idempotencyKey ? `rk_${digest(`${credentials.apiKey} ${id} ${idempotencyKey}`)}` : newSecret('rk');
}
