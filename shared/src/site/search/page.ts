import type { SiteContext } from '../pages/context.ts';
import type { PageFrame, Route } from '../pages/page.ts';

export interface SearchPage extends PageFrame {
  kind: 'search';
}

export function searchRoutes(_context: SiteContext): Route<SearchPage>[] {
  return [];
}
