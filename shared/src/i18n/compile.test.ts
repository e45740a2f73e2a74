import { readFileSync } from 'node:fs';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { expect, test } from 'vitest';
import { compile } from './compile.ts';

const catalogue = readFileSync(new URL('en.po', import.meta.url), 'utf8');
const messages = [...catalogue.matchAll(/^msgid (".+")$/gm)].map(([, id]) => JSON.parse(id));
const awkward = [
  "It''s '{name}', isn't it, at #{place}?",
  "{count, plural, =0 {None} one {'#'#} other {{kind, select, a {# of a} other {}}}}",
  '{kind, select, a {#1} other {{ count , number }}} and {place, selectordinal, other {#th}}',
];

test('every message compiles as it does with Lingui', () => {
  expect(messages.length).toBeGreaterThan(500);
  for (const message of [...messages, ...awkward])
    expect(compile(message), message).toEqual(compileMessageOrThrow(message));
});
