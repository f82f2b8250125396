import { hash, randomBytes } from 'node:crypto';

/** 192 random bits, behind a prefix that tells people and secret scanners what they are. */
export function newSecret(prefix: string): string {
  return `${prefix}_${randomBytes(24).toString('base64url')}`;
}

/** SHA-256. Unsalted, so fit for random secrets and for naming content, never for passwords. */
export function digest(text: string): string {
  return hash('sha256', text, 'base64url');
}
