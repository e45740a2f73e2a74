// Reads an older site's addresses from a sitemap, a CSV file or a pasted list. Each is given as it
// was written, for `readOldAddress` to judge.
import { Parser } from 'htmlparser2';
import {
  csvLines,
  delimiters,
  linesAboveHeader,
  withPlainLineEnds,
  withTightQuotes,
} from '../text/csv-lines.ts';
import { searchable } from '../text/searchable.ts';
import { unwrapped, withWebScheme } from './typed-link.ts';

export interface ListedAddress {
  from: string;
  /** Where the list itself says that it leads. */
  to?: string;
}

export interface AddressList {
  addresses: ListedAddress[];
  /** The files that a sitemap index names. It holds no page's address itself. */
  sitemaps: string[];
  /** The lines, below any title and header, in which no address was found. */
  unread: string[];
}

/** Only an entry's own `loc` counts. One for a picture or a video is deeper, or has a prefix. */
function readSitemap(xml: string): AddressList {
  const list: AddressList = { addresses: [], sitemaps: [], unread: [] };
  const open: string[] = [];
  let text = '';
  const parser = new Parser(
    {
      onopentagname(name) {
        open.push(name);
        text = '';
      },
      ontext: (part) => void (text += part),
      onclosetag(name, isImplied) {
        open.pop();
        // The last address of a file that was cut short is not whole.
        if (isImplied || !name.endsWith('loc') || text.trim() === '') return;
        const prefix = name.slice(0, -'loc'.length);
        if (open.at(-1) === `${prefix}url`) list.addresses.push({ from: text.trim() });
        if (open.at(-1) === `${prefix}sitemap`) list.sitemaps.push(text.trim());
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
  return list;
}

const oldHeading =
  /^((old|from|source|original|request)(url|address|path|page|link|uri)?s?|(top|landing)?pages?(url|path)?|urls?|address(es)?|paths?|links?|loc|permalink|redirectfrom|(العنوان|الرابط)(القديم)?|اهمالصفحات|الصفحه|عنوانurl|من)$/;
const newHeading =
  /^((new|to|target|destination)(url|address|path|page|link|uri)?s?|redirect(s?to|url)|leadsto|(العنوان|الرابط)الجديد|الي)$/;

function isAddress(cell: string): boolean {
  return /^(\/|\?\w+=|https?:)/i.test(withWebScheme(cell));
}

/** Such as `about-us` or `doors.html`, written without its first slash. */
function isBareAddress(cell: string): boolean {
  return /^[\p{L}\p{N}%][^\s:,;]*$/u.test(cell) && /\p{L}/u.test(cell);
}

function columnsIn(cells: string[]): { from: number; to: number } | undefined {
  if (cells.some(isAddress)) return undefined;
  const headings = cells.map((cell) => searchable(cell).replace(/[^\p{L}]/gu, ''));
  const from = headings.findIndex((heading) => oldHeading.test(heading));
  const to = headings.findIndex((heading) => newHeading.test(heading));
  return from === -1 ? undefined : { from, to };
}

/** A line with no separator may have a bullet, an arrow or a status code around its addresses. */
function wordsOf(line: string): string[] {
  const words = line.split(' ').map((word) => unwrapped(word.replace(/[,;]$/, '')));
  const isOne = isAddress(line) && !words.slice(1).some(isAddress);
  return isOne ? [line] : words.filter(isAddress);
}

function rowsBy(text: string, delimiter: string): string[][] {
  const lines = csvLines(text.includes(`${delimiter} "`) ? withTightQuotes(text) : text, delimiter);
  // A stray quotation mark would take every later line into its cell.
  const rows = lines.some(({ fault }) => fault)
    ? text.split('\n').map((line) => line.split(delimiter))
    : lines.map(({ cells }) => cells);
  return rows.map((cells) => cells.map(unwrapped)).filter((cells) => cells.some(Boolean));
}

/** An address may itself hold a comma, so a separator must part most lines, or two addresses. */
function rowsOf(text: string): string[][] {
  const readings = delimiters.map((delimiter) => {
    const rows = text.includes(delimiter) ? rowsBy(text, delimiter) : [];
    const addressed = rows.filter((cells) => cells.some(isAddress));
    const parted = addressed.filter((cells) => cells.length > 1);
    const pairs = parted.filter((cells) => cells.filter(isAddress).length > 1);
    const isTable = parted.length > 1 && parted.length * 2 > addressed.length;
    const isHeaded = rows
      .slice(0, linesAboveHeader)
      .some((cells) => cells.length > 1 && columnsIn(cells));
    const score = isHeaded || isTable || pairs.length > 0 ? parted.length + pairs.length + 1 : 0;
    return { rows, score: score + (isHeaded ? rows.length : 0) };
  });
  const [best] = readings.toSorted((first, second) => second.score - first.score);
  return best?.score ? best.rows : rowsBy(text, '\t');
}

/** The Redirection plugin writes a folder as a pattern, such as `^/portfolio/(.*)$`. */
function listed(from: string, to = ''): ListedAddress {
  const plain = from
    .replace(/^\^|(\/\?)?\$$/g, '')
    .replace(/\/\(?\.[*+]\)?$/, '/*')
    .replace(/\\(?=[.?-])/g, '');
  return to === '' || /\$\d/.test(to) ? { from: plain } : { from: plain, to };
}

function readLines(text: string): AddressList {
  const rows = rowsOf(text);
  const first = rows.findIndex((cells) => cells.some((cell) => wordsOf(cell).length > 0));
  const top = rows.slice(0, first === -1 ? linesAboveHeader : first);
  const headerAt = top.findLastIndex(columnsIn);
  const columns = columnsIn(rows[headerAt] ?? []);
  // Among proper addresses, a lone word is a title or a total, unless it is shaped like a slug.
  const isBare = (cell: string): boolean =>
    isBareAddress(cell) && (first === -1 || /^\P{Lu}+[-/.]/u.test(cell));
  const isTitle = (cells: string[], index: number): boolean => index < first && !cells.some(isBare);
  const body = rows.filter((cells, index) =>
    columns ? index > headerAt && cells.join() !== rows[headerAt]?.join() : !isTitle(cells, index),
  );

  function addressesIn(cells: string[]): ListedAddress[] {
    if (columns && cells.length > 1) {
      const address = listed(cells[columns.from] ?? '', cells[columns.to]);
      return isAddress(address.from) || isBare(address.from) ? [address] : [];
    }
    const found = cells.flatMap((cell) => wordsOf(listed(cell).from));
    const [from = cells.filter(Boolean).slice(0, 1).find(isBare), to] = found;
    if (found.length > 2 && (body.length === 1 || found.length === cells.length))
      return found.map((address) => ({ from: address }));
    return from === undefined ? [] : [listed(from, to)];
  }

  const read = body.map((cells) => ({ cells, addresses: addressesIn(cells) }));
  return {
    addresses: read.flatMap(({ addresses }) => addresses),
    sitemaps: [],
    unread: read
      .flatMap(({ cells, addresses }) => (addresses.length > 0 ? [] : cells.join(' ').trim()))
      .filter((line) => /[\p{L}\p{N}]/u.test(line) && !line.startsWith('```')),
  };
}

export function readAddressList(text: string): AddressList {
  if (/<(\w+:)?(urlset|sitemapindex|url|sitemap)[\s>]/.test(text)) return readSitemap(text);
  // A server that has no sitemap sends a page in its place.
  if (/<(!doctype|html|\?xml)\b/i.test(text)) return { addresses: [], sitemaps: [], unread: [] };
  return readLines(withPlainLineEnds(text));
}
