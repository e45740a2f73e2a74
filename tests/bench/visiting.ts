import { readFileSync } from 'node:fs';
import lighthouse from 'lighthouse';
import { isPublished, startStack, temporaryFolder } from '../support/stack.ts';
import { openTablet } from '../support/tablet.ts';
import { kilobytes, median, seconds, until } from './figures.ts';
import { usePhotographs } from './photographs.ts';

const runs = 5;
const categories = ['performance', 'accessibility', 'best-practices', 'seo'];

async function audit(url, port) {
  const results = [];
  for (let run = 0; run < runs; run++) {
    results.push(
      (await lighthouse(url, { port, onlyCategories: categories, logLevel: 'error' })).lhr,
    );
  }
  const middle = (read) => median(results.map(read));
  const measure = (name) => (result) => result.audits[name].numericValue;
  return [
    categories.map((name) => middle((result) => result.categories[name].score * 100)).join(' '),
    `LCP ${seconds(middle(measure('largest-contentful-paint')))}`,
    `worst shift ${Math.max(...results.map(measure('cumulative-layout-shift')))}`,
    `${kilobytes(middle(measure('total-byte-weight')))} before scrolling`,
  ].join(', ');
}

export async function visiting({ report, photos }) {
  using folder = temporaryFolder();
  await using stack = await startStack(`${folder.path}/data`, { SAMPLE_CONTENT: 'true' });
  await usePhotographs(stack.service(), stack.apiUrl, photos);
  await until(() => isPublished(stack));

  const profile = `${folder.path}/profile`;
  await using _browser = await openTablet(profile, { args: ['--remote-debugging-port=0'] });
  const port = Number.parseInt(readFileSync(`${profile}/DevToolsActivePort`, 'utf8'));
  const [post] = /\/blog\/[\w-]+(?=")/.exec(await stack.html('/blog'));
  for (const [name, path] of Object.entries({
    home: '/',
    product: '/product/kitchen-cabinets',
    post,
    'Arabic home': '/ar',
    'Arabic product': '/ar/product/kitchen-cabinets',
  })) {
    report(`Lighthouse mobile, ${name}`, await audit(stack.siteUrl + path, port));
  }
}
