// The PDFs that a page offers.
import { byPosition } from '../../content/order.ts';
import type { Fields, Row } from '../../content/rows.ts';
import { dateKey } from '../../content/snapshot.ts';
import { pdfFactsOf, pdfName } from '../../photos/pdf-facts.ts';
import { fileSize } from '../../text/file-size.ts';
import { remembered } from '../remembered.ts';
import type { SiteContext } from './context.ts';
import { subjectKey, type Subject } from './subject.ts';

export interface Download {
  id: string;
  title: string;
  href: string;
  /** What it is saved as. */
  fileName: string;
  /** Its kind and size: "PDF, 1.2 MB". */
  note: string;
}

/** The id of the row, or the name of the trade, whose page offers this download. */
export function placeOf(download: Fields): unknown {
  return (
    download['product_id'] ?? download['service_id'] ?? download['page_id'] ?? download['trade']
  );
}

const rowsFor = remembered(({ content }: SiteContext, subject: Subject): Row<'downloads'>[] => {
  const id =
    subject.kind === 'page'
      ? content.pages.find(({ page_name }) => page_name === subject.name)?.id
      : subject.id;
  const keys = new Set<unknown>([id, subject.kind === 'page' && subject.name]);
  return content.downloads.filter((row) => keys.has(placeOf(row) ?? '')).toSorted(byPosition());
}, subjectKey);

export function downloadsFor(context: SiteContext, subject: Subject): Download[] {
  const { findPdf, i18n } = context;
  return rowsFor(context, subject).flatMap(({ id, title, file_url: url }) => {
    if (!url) return [];
    const fileName = pdfFactsOf(url).name ?? pdfName(title);
    const file = findPdf?.(url, fileName);
    if (!file) return [];
    const note =
      file.bytes === undefined
        ? i18n.t('PDF')
        : i18n.t('PDF, {size}', { size: fileSize(file.bytes, i18n) });
    return { id, title, href: file.href, fileName, note };
  });
}

/** For the page's date in the sitemap. */
export function downloadDateKeys(context: SiteContext, subject: Subject): string[] {
  return rowsFor(context, subject).map((row) => dateKey('downloads', row));
}
