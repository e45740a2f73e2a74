import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { textOfAddressFile } from './address-file.ts';
import { readAddressList } from './address-list.ts';

const linesOf = (text) =>
  readAddressList(text).addresses.map(({ from, to }) => [from, to].filter(Boolean).join(' > '));
const textOf = (bytes) => textOfAddressFile(new Blob([bytes]));

test.each([
  ['a line each', '/a\r\n\r\n www.old.test/b/ \n', ['/a', 'www.old.test/b/']],
  ['one line', '/a, /b, /c', ['/a', '/b', '/c']],
  ['spaces', '/a /b /c', ['/a', '/b', '/c']],
  ['bullets', 'Our old pages:\n- /a\n2. "/b"', ['/a', '/b']],
  ['no slashes', 'about-us\ndoors.html\n/c', ['about-us', 'doors.html', '/c']],
  ['commas and spaces inside', '/a,b\n/oak doors\n/c', ['/a,b', '/oak doors', '/c']],
  ['queries', '/?p=12\n?p=13', ['/?p=12', '?p=13']],
  ['two columns', '/a;/x\n/b;\n/c;/y', ['/a > /x', '/b', '/c > /y']],
  ['a spreadsheet’s cells', '/a\t/x\n/b', ['/a > /x', '/b']],
  ['arrows', '/a -> /x\nRedirect 301 /b /y', ['/a > /x', '/b > /y']],
  ['a title, and new before old', 'Redirects, 2021\n\nNew URL|Old URL\n/x|/a', ['/a > /x']],
  ['Arabic headings', 'العنوان القديم,العنوان الجديد\n/باب,/x', ['/باب > /x']],
  ['a stray quote', 'url,clicks\n/a,"1\n/b,2', ['/a', '/b']],
  [
    'Search Console',
    'Top pages,Clicks,CTR\nhttps://old.test/a/,"1,204",3%\n"https://old.test/b,c",3,1%',
    ['https://old.test/a/', 'https://old.test/b,c'],
  ],
  ['a crawler', 'Address,Canonical Link\n/a,/a-2', ['/a']],
  [
    'Redirection',
    'source,target,regex,code\n"/a/","/x",0,301\n"^/work/(.*)$","/y",1,301\n"^/b/?$","/z/$1",1,301',
    ['/a/ > /x', '/work/* > /y', '/b'],
  ],
])('a list is read with %s', (_name, text, expected) => {
  expect(readAddressList(text).unread).toEqual([]);
  expect(linesOf(text)).toEqual(expected);
});

test('a line with no address is given back', () => {
  expect(readAddressList('/a\nthe doors page\n/b').unread).toEqual(['the doors page']);
  expect(readAddressList('Page,Clicks\n/a,2\nTotal,2').unread).toEqual(['Total 2']);
});

test('a sitemap gives its pages, and neither its pictures nor an address that was cut short', () => {
  const xml = `<?xml version="1.0"?><urlset><!-- <url><loc>/gone</loc></url> -->
    <url><loc> https://old.test/?p=1&amp;x=2 </loc>
      <image:image><image:loc>https://old.test/a.jpg</image:loc></image:image></url>
    <url><loc><![CDATA[https://old.test/b/]]></loc></url><url><loc>https://old.test/c`;
  expect(linesOf(xml)).toEqual(['https://old.test/?p=1&x=2', 'https://old.test/b/']);
});

test('a sitemap index gives its files, and a web page gives nothing', () => {
  const index = '<sitemapindex><sitemap><loc>https://old.test/a.xml</loc></sitemap></sitemapindex>';
  expect(readAddressList(index)).toMatchObject({
    addresses: [],
    sitemaps: ['https://old.test/a.xml'],
  });
  expect(linesOf('<!DOCTYPE html>\n<script>\n// not found\n</script>')).toEqual([]);
});

test.each([
  ['UTF-8 with a mark', Buffer.from('\uFEFF/باب')],
  ['gzip', gzipSync('/باب')],
])('a file is read in %s', async (_name, bytes) => {
  expect(await textOf(bytes)).toBe('/باب');
});

test.each([
  ['workbook', Buffer.from('PK\x03\x04\0')],
  ['not text in UTF-8', Buffer.from('GIF89a\0\0')],
  ['not text in UTF-8', Buffer.from('\uFEFF/باب', 'utf16le')],
  ['not text in UTF-8', Buffer.from([0x2f, 0xc8, 0xc7, 0xc8])],
  ['damaged', gzipSync('/a').subarray(0, 12)],
  ['over 20 MB', gzipSync(Buffer.alloc(21e6))],
])('a file is refused with its cause: %s', async (cause, bytes) => {
  await expect(textOf(bytes)).rejects.toThrow(cause);
});
