import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseHTML } from 'linkedom';
import { listFiles } from '../../site/publish/files.ts';
import { latestRelease } from '../../site/publish/releases.ts';

export function parsePage(html) {
  const { document } = parseHTML(html);
  const all = (selector) => [...document.querySelectorAll(selector)];
  return {
    html,
    all,
    texts: (selector) => all(selector).map((element) => element.textContent.trim()),
    values: (selector, attribute) =>
      all(selector).map((element) => element.getAttribute(attribute)),
    data: all('script[type="application/ld+json"]').map((script) => JSON.parse(script.textContent)),
  };
}

/** The published folder: its files, and each public page parsed. */
export async function crawl(stack) {
  const folder = await latestRelease(join(stack.dataDir, 'published'));
  const files = new Set(listFiles(folder));
  const read = (file) => readFileSync(join(folder, file));
  const pages = [...files]
    .filter((file) => file.endsWith('.html') && file !== '/admin.html')
    .map((file) => ({
      path: file.replace(/(index)?\.html$/, ''),
      ...parsePage(read(file).toString()),
    }));
  return { files, pages, read };
}
