// A PDF's key in Storage says nothing of it, since Storage takes only ASCII. Its name and size go at
// the end of its address, as "#name=…&bytes=…", so that they can never part from the file.

export interface PdfFacts {
  name: string | undefined;
  bytes: number | undefined;
}

/** At three bytes a letter, this fits within a file system's limit of 255. */
const longestName = 80;

/** A name that any system can save a file under. It always ends in ".pdf". */
export function pdfName(typed: string): string {
  const stem = typed
    .toWellFormed()
    .normalize()
    // A direction mark could disguise the extension. The joiners are part of Persian spelling.
    .replace(/(?!\u200c|\u200d)\p{Cf}/gu, '')
    .replace(/[\p{Cc}\s"*/:<>?\\|]+/gu, ' ')
    .replace(/\.pdf\s*$/i, '')
    .replace(/^[ .]+/, '')
    .slice(0, longestName)
    .replace(/[ .\p{Cs}]+$/u, '');
  return `${stem || 'document'}.pdf`;
}

export function withPdfFacts(url: string, name: string, bytes: number): string {
  const facts = new URLSearchParams({ name: pdfName(name), bytes: String(bytes) });
  return `${url.replace(/#.*/, '')}#${facts}`;
}

export function pdfFactsOf(url: string): PdfFacts {
  const facts = new URLSearchParams(/#(.*)/.exec(url)?.[1]);
  const [name, bytes] = [facts.get('name'), facts.get('bytes') ?? ''];
  return {
    name: name ? pdfName(name) : undefined,
    bytes: /^[1-9]\d{0,9}$/.test(bytes) ? Number(bytes) : undefined,
  };
}
