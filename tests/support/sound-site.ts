import { setImmediate } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { HtmlValidate } from 'html-validate';
import { crawl } from './crawl.ts';

const validator = new HtmlValidate({ extends: ['html-validate:standard'] });
const isIndexed = (page) => page.all('meta[name=robots]').length === 0;

function addressesIn(page) {
  const sets = [...page.values('source', 'srcSet'), ...page.values('img', 'srcSet')];
  return [
    ...page.values('a, link', 'href'),
    ...page.values('[src]', 'src'),
    ...page.values('meta[property="og:image"]', 'content'),
    ...sets.flatMap((set) => set?.split(', ').map((candidate) => candidate.split(' ')[0]) ?? []),
  ];
}

/** Valid HTML, one h1, no broken link, and a true sitemap. Returns the indexable pages. */
export async function expectSound(stack) {
  const { files, pages, read } = await crawl(stack);
  const byPath = new Map(pages.map((page) => [page.path, page]));
  for (const page of pages) {
    // Checking every page can outlast the server's keep-alive. Unless this process gets a turn to
    // see an idle connection close, its next request goes down that connection and fails.
    await setImmediate();
    const { path } = page;
    const { results } = await validator.validateString(page.html);
    expect
      .soft(
        results.flatMap(({ messages }) => messages.map(({ message }) => message)),
        path,
      )
      .toEqual([]);
    expect.soft(page.all('h1'), path).toHaveLength(1);

    const broken = addressesIn(page)
      .map((address) => new URL(address, stack.siteUrl + path))
      .filter(({ origin }) => origin === stack.siteUrl)
      .filter(({ pathname, hash }) =>
        hash
          ? !byPath.get(pathname)?.all(hash).length
          : !byPath.has(pathname) && !files.has(pathname),
      )
      .map(String);
    expect.soft(broken, path).toEqual([]);
  }

  const indexed = pages.filter(isIndexed);
  const addresses = indexed.map(({ path }) => stack.siteUrl + path);
  const listed = [
    ...read('/sitemap.xml')
      .toString()
      .matchAll(/<loc>(.*?)<\/loc>/g),
  ].map(([, address]) => address);
  expect(listed.toSorted()).toEqual(addresses.toSorted());
  expect(indexed.flatMap((page) => page.values('link[rel=canonical]', 'href'))).toEqual(addresses);
  expect(new Set(indexed.flatMap((page) => page.texts('title'))).size).toBe(indexed.length);
  expect(
    new Set(indexed.flatMap((page) => page.values('meta[name=description]', 'content'))).size,
  ).toBe(indexed.length);
  return indexed;
}
