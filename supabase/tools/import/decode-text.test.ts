import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decodeText } from './decode-text.ts';

const english = 'Solid oak door,oak\n'.repeat(20_000);
const unicode = ['utf-8', 'utf-16le', 'utf-16be'];

test.each(unicode.flatMap((encoding) => [true, false].map((addBOM) => [encoding, addBOM])))(
  '%s is read, short or long, whatever encoding is given (with a mark: %s)',
  (encoding, addBOM) => {
    for (const text of ['name\nباب', 'name\nJosé', `${english}Café`]) {
      const bytes = iconv.encode(text.replaceAll('\n', '\r\n'), encoding, { addBOM });
      expect(decodeText(bytes, 'windows-1256')).toEqual({ text });
    }
  },
);

test.each([
  ['windows-1252', 'name\nJosé'],
  ['windows-1252', 'name\nOwner’s desk – £40'],
  ['windows-1256', 'name\nعلي'],
  ['windows-1256', 'title,slug\nأبواب خشبية فاخرة,doors'],
])('%s is guessed for %j, alone or after much English', (guess, words) => {
  for (const text of [words, english + words])
    expect(decodeText(iconv.encode(text, guess), undefined)).toEqual({ text, guess });
});

test('a given encoding is used in place of the guess', () => {
  const text = 'name\nДверь';
  expect(decodeText(iconv.encode(text, 'windows-1251'), 'windows-1251')).toEqual({ text });
});

test.each([
  ['control characters', Buffer.from('name\n\0\x01\x02'), undefined],
  ['in another encoding', Buffer.from('name\nCafé table', 'latin1'), 'utf-8'],
  ['not recognized', Buffer.from('name\nCafé table', 'latin1'), 'oak'],
])('what cannot be read is refused: %s', (cause, bytes, given) => {
  expect(() => decodeText(bytes, given)).toThrow(cause);
});
