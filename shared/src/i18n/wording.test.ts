import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const catalogue = readFileSync(new URL('en.po', import.meta.url), 'utf8');
const messages = [...catalogue.matchAll(/^msgid "(.+)"$/gm)].map(([, words]) => words);

test('a setting is named only to whoever runs the server', () => {
  const naming = messages.filter((words) => /\b[A-Z]+_[A-Z_]+\b/.test(words));
  expect(naming.length).toBeGreaterThan(0);
  expect(naming.filter((words) => !words.includes('For whoever runs the server:'))).toEqual([]);
});

test('“slug” and “hero” stand in brackets after plain words, except in the specified errors', () => {
  const bare = messages.filter((words) => /\b(slug|hero)/i.test(words.replace(/\(.*?\)/g, '')));
  expect(bare.toSorted()).toEqual([
    'Slug cannot end with a hyphen',
    'Slug is required',
    'Slug must be lowercase with hyphens (e.g., wooden-chairs)',
    'This URL slug is already in use. Please choose another.',
    'URL slug is required',
  ]);
});
