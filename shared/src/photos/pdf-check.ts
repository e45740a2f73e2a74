// Whether a file is a PDF that the site can offer. The admin, the importer and the publisher all ask.
import { i18n } from '../i18n/i18n.ts';

export const pdfType = 'application/pdf';

/** The bucket has the same limit. Cloudflare Pages takes no file over 25 MB. */
export const pdfMegabyteLimit = 20;

/** Readers allow this much before a PDF's first line. */
const headLength = 1024;
/** Some scanners and signing tools pad the file after its last line. */
const tailLength = 65_536;

const pictureStart = /^(\xff\xd8\xff|\x89PNG|GIF8|RIFF.{4}WEBP|.{4}ftyp(avi|hei|mif)|II\*|MM.\*)/s;
/** A byte order mark or blank lines may come first, but not markup, which a browser might run. */
const pdfStart = /^[^<]*%PDF-\d/;

function letters(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
}

/** Why a file of this size cannot be used, which is known before any of it is read. */
export function pdfSizeFault(bytes: number): string | undefined {
  if (bytes === 0) return i18n.t('The file is empty.');
  if (bytes <= pdfMegabyteLimit * 2 ** 20) return undefined;
  return i18n.t('The file is {megabytes} MB, and the limit is {megabyteLimit} MB.', {
    megabytes: Math.ceil((bytes / 2 ** 20) * 10) / 10,
    megabyteLimit: pdfMegabyteLimit,
  });
}

/** Why these bytes cannot be used, as a sentence. A file's name and declared type are often wrong. */
export function pdfFault(bytes: Uint8Array): string | undefined {
  const sizeFault = pdfSizeFault(bytes.length);
  if (sizeFault) return sizeFault;
  const head = letters(bytes.subarray(0, headLength));
  if (pictureStart.test(head)) return i18n.t('The file is a picture, not a PDF.');
  if (head.startsWith('PK') || !pdfStart.test(head))
    return i18n.t('The file is not a PDF. Save or export it as one first.');
  return letters(bytes.subarray(-tailLength)).includes('%%EOF')
    ? undefined
    : i18n.t('The PDF is incomplete. Download or export it again.');
}
