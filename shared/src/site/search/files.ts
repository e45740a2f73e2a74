import type { SiteContext } from '../pages/context.ts';
import type { SiteFile } from '../pages/page.ts';

export function searchFiles(_context: SiteContext): SiteFile[] {
  return [];
}
