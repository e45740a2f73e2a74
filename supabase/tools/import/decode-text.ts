import { isUtf8 } from 'node:buffer';

function decode(bytes: Buffer, encoding: string): string {
  return new TextDecoder(encoding, { fatal: true }).decode(bytes);
}

function wideEncoding(bytes: Buffer): string | undefined {
  const start = bytes.toString('hex', 0, 4);
  if (/^(fffe|..00..00)/.test(start)) return 'utf-16le';
  return /^(feff|00..00..)/.test(start) ? 'utf-16be' : undefined;
}

/** Arabic letters come in runs, while the accented letters of Western text stand alone. */
function windowsEncoding(bytes: Buffer): string {
  const runs = bytes.toString('latin1').match(/[\xc1-\xed]+/g) ?? [];
  return runs.filter(({ length }) => length > 2).length * 4 > runs.length
    ? 'windows-1256'
    : 'windows-1252';
}

/** `guess` is set when nothing in the file says which encoding it is in. */
export function decodeText(
  bytes: Buffer,
  given: string | undefined,
): { text: string; guess?: string } {
  const withPlainLines = (encoding: string): string =>
    decode(bytes, encoding).replace(/\r\r?\n?/g, '\n');
  const wide = wideEncoding(bytes);
  if (wide) return { text: withPlainLines(wide) };
  if (isUtf8(bytes)) return { text: withPlainLines('utf-8') };
  const encoding = given ?? windowsEncoding(bytes);
  return { text: withPlainLines(encoding), guess: given ? undefined : encoding };
}
