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

/** A publish may take the folder back while it is read, and then the new one is read. */
export async function readRelease(stack) {
  const root = join(stack.dataDir, 'published');
  const folder = await latestRelease(root);
  try {
    return new Map(listFiles(folder).map((file) => [file, readFileSync(join(folder, file))]));
  } catch (error) {
    if (folder === (await latestRelease(root))) throw error;
    return readRelease(stack);
  }
}

/** The published folder: its files, and each public page parsed. */
export async function crawl(stack) {
  const contents = await readRelease(stack);
  const files = new Set(contents.keys());
  const read = (file) => contents.get(file.replace(/^\/?/, '/'));
  const pages = [...files]
    .filter((file) => file.endsWith('.html') && file !== '/admin.html')
    .map((file) => ({
      path: file.replace(/(index)?\.html$/, ''),
      ...parsePage(read(file).toString()),
    }));
  return { files, pages, read };
}
