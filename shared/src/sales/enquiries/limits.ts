import { fillIn } from '../../text/fill-in.ts';
import type { FormWords } from './form-words.ts';

/** In characters, as in the database. */
export const enquiryLimits = {
  name: 200,
  email: 254,
  phone: 50,
  subject: 300,
  message: 10_000,
  product: 200,
  source_page: 500,
  detail: 200,
};

/**
 * Limits for one submission. Resending the same enquiry can add files, up to `countWithRepeats`.
 */
export const attachmentLimits = { count: 3, bytes: 10 * 2 ** 20, countWithRepeats: 12 };

/** The MIME types that a visitor may attach, and the file extension of each. */
export const attachmentEndings: Record<string, string> = {
  'application/pdf': 'pdf',
  'image/avif': 'avif',
  'image/heic': 'heic',
  'image/jpeg': 'jpg',
  'image/png': 'png',
  'image/webp': 'webp',
};

/** Why these files are too many or too large, if they are. */
export function excessOf(files: { size: number }[], words: FormWords): string | undefined {
  if (files.length > attachmentLimits.count)
    return fillIn(words.tooManyFiles, { count: files.length });
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  return bytes > attachmentLimits.bytes ? words.tooLarge : undefined;
}
