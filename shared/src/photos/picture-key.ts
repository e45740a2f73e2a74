import { v5 } from 'uuid';
import { storagePathOf } from './storage-path.ts';

/**
 * How published files name a stored picture. Whoever has the address can make the key, but the key
 * does not give the address, at which the picture can still be fetched after it leaves the site.
 */
export function pictureKey(url: string): string {
  return v5(new TextEncoder().encode(storagePathOf(url) ?? url), v5.URL);
}
