import { withPdfFacts } from '@joinery/shared/photos/pdf-facts';
import { uploadPicture } from './photos.ts';

/** One blank page, padded to an exact size. Each `mark` gives other bytes. */
export function blankPdf(bytes = 2000, mark = '') {
  const start = `%PDF-1.4\n%${mark}`;
  const end = [
    '\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj',
    '2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj',
    '3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]>> endobj',
    'trailer <</Root 1 0 R>>',
    '%%EOF\n',
  ].join('\n');
  return Buffer.from(start.padEnd(bytes - end.length) + end);
}

/** Returns what a row holds. */
export async function uploadPdf(client, name, bytes = blankPdf(2000, crypto.randomUUID())) {
  const key = `${crypto.randomUUID()}.pdf`;
  const url = await uploadPicture(client, 'downloads', bytes, key, 'application/pdf');
  return withPdfFacts(url, name, bytes.length);
}
