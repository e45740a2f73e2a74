import { withPlainLineEnds } from '@joinery/shared/text/csv-lines';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

const unicode = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'];
const includeEncodings = [...unicode, 'windows-1252', 'windows-1256'];

/**
 * Decodes a file. One that is not Unicode is read in the `given` encoding. If none was given, the
 * encoding is detected, and returned as `guess`.
 */
export function decodeText(
  bytes: Buffer,
  given: string | undefined,
): { text: string; guess: string | undefined } {
  // For detection, cut each run of ASCII to its first and last characters. Otherwise the English
  // would outweigh a few Arabic words.
  const telling = bytes
    .toString('latin1')
    .replace(/([ -~\t\r\n])[ -~\t\r\n]+([ -~\t\r\n])/g, '$1$2');
  const { encoding } = chardet.detect(Buffer.from(telling, 'latin1'), { includeEncodings });
  if (!encoding) throw new Error('it has too many control characters');
  const found = encoding.toLowerCase().replace('-sig', '');
  const isUnicode = unicode.includes(found);
  const text = iconv.decode(bytes, isUnicode ? found : (given ?? found));
  if (text.includes('\uFFFD') && !bytes.includes('\uFFFD'))
    throw new Error('it is damaged, or in another encoding. Save it again as UTF-8');
  return { text: withPlainLineEnds(text), guess: isUnicode || given ? undefined : found };
}
