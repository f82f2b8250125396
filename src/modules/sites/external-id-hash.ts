import { createHmac } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { SiteEntity } from './site.entity.js';

/** Stands for a site's user in what must outlive their deletion. It differs from site to site, and never changes. */
export async function hashExternalId(tx: EntityManager, siteId: string, externalId: string): Promise<string> {
  const [hash] = await hashExternalIds(tx, siteId, [externalId]);
  return hash;
}

export async function hashExternalIds(
  tx: EntityManager,
  siteId: string,
  externalIds: string[],
): Promise<string[]> {
  const { hashKey } = await tx.findOneOrFail(SiteEntity, {
    select: { hashKey: true },
    where: { id: siteId },
  });
  return externalIds.map((externalId) =>
    createHmac('sha256', hashKey).update(externalId).digest('base64url'),
  );
}
