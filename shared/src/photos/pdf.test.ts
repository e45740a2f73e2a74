import { expect, test } from 'vitest';
import { pdfFactsOf, pdfName, withPdfFacts } from './pdf-facts.ts';
import { pdfFault, pdfSizeFault } from './pdf-check.ts';
import { storagePathsIn } from './storage-path.ts';

const faultOf = (text) => pdfFault(Buffer.from(text, 'latin1'));
const whole = '%PDF-1.7\n1 0 obj <<>> endobj\n%%EOF\n';

test.each([whole, `\xef\xbb\xbf\r\n${whole}`, whole + '\0'.repeat(4096)])(
  'a PDF is taken as scanners and mail programs leave it (%#)',
  (text) => expect(faultOf(text)).toBeUndefined(),
);

test.each([
  ['', 'empty'],
  [`\xff\xd8\xff\xe0${whole}`, 'a picture'],
  ['\x89PNG\r\n', 'a picture'],
  ['\0\0\0\x18ftypheic', 'a picture'],
  [`PK\x03\x04${whole}`, 'not a PDF. Save'],
  [`<html><script></script>${whole}`, 'not a PDF. Save'],
  [whole.slice(0, 20), 'incomplete'],
])('%j is refused as %s', (text, cause) => expect(faultOf(text)).toContain(cause));

test('the limit is 20 MB exactly, and a file just over it is not said to be 20', () => {
  expect(pdfSizeFault(20 * 2 ** 20)).toBeUndefined();
  expect(pdfSizeFault(20 * 2 ** 20 + 1)).toBe('The file is 20.1 MB, and the limit is 20 MB.');
});

test.each([
  ['شهادة.pdf', 'شهادة.pdf'],
  ['Fire door (FD60) v1.2.PDF', 'Fire door (FD60) v1.2.pdf'],
  ['../../a"b\r\nc\\d.pdf', 'a b c d.pdf'],
  ['scan\u202efdp.exe', 'scanfdp.exe.pdf'],
  ['.pdf', 'document.pdf'],
  [`${'x'.repeat(79)}😀`, `${'x'.repeat(79)}.pdf`],
])('%j is saved as %j', (typed, name) => {
  expect([pdfName(typed), pdfName(name)]).toEqual([name, name]);
});

test('an address carries its name and size, and still names one stored file', () => {
  const stored = 'https://a.test/storage/v1/object/public/downloads/1.pdf';
  const url = withPdfFacts(stored, "Sam's #1 & شهادة 100%.pdf", 1234);
  expect(pdfFactsOf(url)).toEqual({ name: "Sam's #1 & شهادة 100%.pdf", bytes: 1234 });
  expect(storagePathsIn(url)).toEqual(['downloads/1.pdf']);
  expect(pdfFactsOf(`${stored}#page=2&bytes=-1`)).toEqual({ name: undefined, bytes: undefined });
});
