import type { SafeHtml } from '../html/safe-html.ts';
import type { SiteContext } from './context.ts';
import { privacyCopy, termsCopy } from './copy/legal.ts';
import { editedPage, type FixedPage } from './edited-page.ts';
import type { Route } from './page.ts';

export interface LegalPage extends FixedPage {
  kind: 'legal';
  body: SafeHtml | undefined;
}

export function legalRoutes(context: SiteContext): Route<LegalPage>[] {
  return [privacyCopy, termsCopy].map((copy) => {
    const page = editedPage(context, copy);
    return {
      path: copy.path,
      listing: page.listing(),
      build: () => ({ ...page.common(), kind: 'legal', body: page.html('body') }),
    };
  });
}
