// Pages that are a hero and a text: the legal pages, and any that the owner adds.
import type { SafeHtml } from '../../html/safe-html.ts';
import { firstText } from '../../text/stored-text.ts';
import type { SiteContext } from './context.ts';
import { addedPage } from './copy/fixed-pages.ts';
import { privacyCopy, termsCopy } from './copy/legal.ts';
import { editedPage, type FixedPage } from './edited-page.ts';
import type { Route } from './page.ts';

export interface TextPage extends FixedPage {
  kind: 'text';
  body: SafeHtml | undefined;
}

export function textRoutes(context: SiteContext): Route<TextPage>[] {
  const added = context.content.pages.flatMap(
    ({ page_name, title }) => addedPage(page_name, firstText(title)) ?? [],
  );
  return [privacyCopy, termsCopy, ...added].map((copy) => {
    const page = editedPage(context, copy);
    return {
      path: copy.path,
      listing: page.listing(),
      build: () => ({ ...page.common(), kind: 'text', body: page.html('body') }),
    };
  });
}
