// The text of a file of addresses, as a server or a spreadsheet saved it.
import { i18n } from '../i18n/i18n.ts';

const megabytesAtMost = 20;

function tooLarge(): Error {
  return new Error(
    i18n.t('It is over {limit, number} MB. Split it, or paste the addresses.', {
      limit: megabytesAtMost,
    }),
  );
}

/** Stops at the limit, since a small `.gz` can hold any amount. */
async function bytesOf(file: Blob): Promise<Uint8Array> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const isGzip = first === 0x1f && second === 0x8b;
  const stream = isGzip
    ? file.stream().pipeThrough(new DecompressionStream('gzip'))
    : file.stream();
  const reader = stream.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (;;) {
    const { done, value } = await reader.read().catch((cause: unknown) => {
      throw new Error(i18n.t('It is damaged. Download it again.'), { cause });
    });
    if (done) return new Uint8Array(await new Blob(chunks).arrayBuffer());
    size += value.length;
    if (size > megabytesAtMost * 1e6) throw tooLarge();
    chunks.push(value);
  }
}

/** Throws an error whose message says, in the owner's words, what is wrong with the file. */
export async function textOfAddressFile(file: Blob): Promise<string> {
  const text = new TextDecoder().decode(await bytesOf(file));
  if (text.startsWith('PK\u0003\u0004'))
    throw new Error(i18n.t('It is a workbook or a zip. Unzip it, or save it as CSV.'));
  if (/[\0\uFFFD]/.test(text))
    throw new Error(
      i18n.t('It is not text in UTF-8. Save it as “CSV UTF-8”, or paste the addresses.'),
    );
  return text;
}
