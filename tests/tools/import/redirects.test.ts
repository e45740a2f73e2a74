import { expect, test } from 'vitest';
import { insert } from '../../support/backend.ts';
import { having, importerForFile, pairs } from './importer.ts';

const { service, importFiles } = await importerForFile();

const files = {
  'redirects.csv': `from_path,to_path
/about-us/,/about/
https://old.test/خزائن/?utm_source=mail,https://www.old.test/products
/insta,instagram.com/joinery
team.php,https://joinery.test/about#team
/KEPT,/contact
/later,/blog/later
/About-Us,/contact
/admin/old,/about
/?id=12,/about
/about,/about-us
"/one
/two",/about
/script,javascript:alert(1)
/index.php?p=12,/about
/portfolio/*,/products`,
};

test('redirects follow the admin’s rules, and a dry run says what a real one does', async () => {
  await insert(service, 'redirects', { from_path: '/Kept', to_path: '/about' });
  const options = { ownSites: ['https://joinery.test'] };
  const { tables: _tables, ...dry } = await importFiles(files, { ...options, isDryRun: true });
  const { tables, ...real } = await importFiles(files, options);
  expect(dry).toEqual(real);
  expect(pairs(tables.redirects, 'from_path', 'to_path')).toEqual({
    '/about-us': '/about',
    [encodeURI('/خزائن')]: '/products',
    '/insta': 'https://instagram.com/joinery',
    '/team.php': '/about#team',
    '/Kept': '/contact',
    '/later': '/blog/later',
    '/?p=12': '/about',
    '/portfolio/*': '/products',
  });
  expect(real.notes).toEqual([
    having(':4: changed: it leads to another site'),
    having(':9: skipped: Old address is one that the admin'),
    having(':10: skipped: Old address can have a ? part only'),
    having(':11: skipped: it would lead round in a circle'),
    having(':12: skipped: Old address holds more than one'),
    having(':14: skipped: New address must be a web address'),
    having(':8: skipped: it is the same record as redirects.csv:2'),
    having(':7: changed: no page is published at /blog/later'),
    having(':6: changed: it changes to_path'),
  ]);
  expect(await importFiles(files, options)).toMatchObject({ added: 0, updated: 0 });
});
