import { z } from 'zod';
import { Id, input, shape, Time, visibleText } from '../../platform/api/shape.js';
import { type RestrictedKey, Scope } from '../sites/restricted-keys.dto.js';

export const KeyId = Id.describe("The key's id.");

export const Key = shape(
  'Key',
  "A restricted key: it does the part of a secret key's work that its scopes name.",
  {
    id: KeyId,
    siteId: Id.describe('The site that it belongs to.'),
    name: z.string().describe('Who holds it, as the audit shows them. It is plain text: escape it in HTML.'),
    scopes: z.array(Scope).describe('What it may do.'),
    createdAt: Time.describe('When it was created.'),
    key: z.string().optional().describe('Send it as `X-Api-Key`. It is shown only when it is created.'),
  },
);
export type Key = z.infer<typeof Key>;

export const KeyInput = input('KeyInput', 'A restricted key to create.', {
  name: visibleText(100).describe('Who will hold it.'),
  scopes: z.array(Scope).min(1).describe('What it may do.'),
});
export type KeyInput = z.infer<typeof KeyInput>;

export function toKey({ id, siteId, name, scopes, createdAt }: RestrictedKey): Key {
  return { id, siteId, name, scopes, createdAt: createdAt.toISOString() };
}
