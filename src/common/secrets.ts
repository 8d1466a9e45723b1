import { createHash, timingSafeEqual } from 'node:crypto';

/** Compares in constant time. Digests have one length, so not even the secret's length is revealed. */
export function isSameSecret(given: string, secret: string): boolean {
  const digest = (text: string) => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(given), digest(secret));
}
