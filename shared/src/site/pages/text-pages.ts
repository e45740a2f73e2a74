// Pages that are a hero and a text: the legal pages, and any that the owner adds.
import type { SafeHtml } from '../../html/safe-html.ts';
import { firstText } from '../../text/stored-text.ts';
import { remembered } from '../remembered.ts';
import type { SiteContext } from './context.ts';
import type { WrittenPage } from './copy/definition.ts';
import { addedPage } from './copy/fixed-pages.ts';
import { privacyCopy, termsCopy } from './copy/legal.ts';
import { downloadDateKeys, downloadsFor, type Download } from './downloads.ts';
import { editedPage, type FixedPage } from './edited-page.ts';
import type { GalleryItem } from './gallery.ts';
import type { Route } from './page.ts';

export interface TextPage extends FixedPage {
  kind: 'text';
  body: SafeHtml | undefined;
  /** Only the privacy page has this. */
  records: SafeHtml | undefined;
  gallery: GalleryItem[];
  downloads: Download[];
}

const textRoute = remembered(
  (context: SiteContext, copy: WrittenPage): Route<TextPage> => {
    const page = editedPage<string>(context, copy);
    const subject = { kind: 'page', name: copy.name } as const;
    return {
      path: copy.path,
      listing: page.listing(downloadDateKeys(context, subject)),
      build: () => ({
        ...page.common(),
        kind: 'text',
        body: page.html('body'),
        records: copy.name === privacyCopy.name ? page.html('records') : undefined,
        gallery: page.gallery(),
        downloads: downloadsFor(context, subject),
      }),
    };
  },
  ({ name }) => name,
);

export function textRoutes(context: SiteContext): Route<TextPage>[] {
  const added = context.content.pages.flatMap(
    ({ page_name, title }) => addedPage(page_name, firstText(title)) ?? [],
  );
  return [privacyCopy, termsCopy, ...added].map((copy) => textRoute(context, copy));
}
