import { v5 } from 'uuid';
import { storagePathOf } from './storage-path.ts';

/**
 * A one-way hash that identifies a stored picture in published files. They must not reveal its
 * address, because the picture can still be fetched there after it leaves the site.
 */
export function pictureKey(url: string): string {
  return v5(new TextEncoder().encode(storagePathOf(url) ?? url), v5.URL);
}
