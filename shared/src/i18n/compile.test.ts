import { globSync, readFileSync } from 'node:fs';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { expect, test } from 'vitest';
import { compile } from './compile.ts';

/** Every id and translation. A translator's tools may wrap one over several quoted lines. */
function messagesIn(catalogue) {
  return [...catalogue.matchAll(/^msg(?:id|str) ((?:".*"\s*)+)/gm)].map(([, lines]) =>
    JSON.parse(`[${lines.trim().replaceAll('\n', ',')}]`).join(''),
  );
}

const awkward = [
  "It''s '{name}', isn't it, at #{place}?",
  "{count, plural, =0 {None} one {'#'#} other {{kind, select, a {# of a} other {}}}}",
  '{kind, select, a {#1} other {{ count , number }}} and {place, selectordinal, other {#th}}',
  '{count, plural, =0 {لا صور} zero {# صورة} one {صورة} two {صورتان} few {# صور} many {# صورة} other {# صورة}}',
  '{count, plural, offset:1 =0 {Nobody} =1 {{name}} other {{name} and # more}}',
  '{share, number, percent} by {day, date} or {day, date, long }, at {day, time, short}.',
  'A brace } that closes nothing,\nand a second line',
];

test('every message of every language compiles as it does with Lingui', () => {
  const messages = globSync(`${import.meta.dirname}/*.po`).flatMap((file) =>
    messagesIn(readFileSync(file, 'utf8')),
  );
  expect(messages.length).toBeGreaterThan(1000);
  for (const message of new Set([...messages, ...awkward]))
    expect(compile(message), message).toEqual(compileMessageOrThrow(message));
});

test('a wrapped translation is checked whole, and syntax that is not read would fail the check', () => {
  const [id, translation] = messagesIn('msgid "Due"\nmsgstr ""\n"{day, date, "\n"::yMMMd}"\n');
  expect([id, translation]).toEqual(['Due', '{day, date, ::yMMMd}']);
  expect(compile(translation)).not.toEqual(compileMessageOrThrow(translation));
});

test('a message that is cut short or lacks a character still comes to an end', () => {
  for (const message of awkward)
    for (let cut = 1; cut < message.length; cut++) {
      const [before, after] = [message.slice(0, cut), message.slice(cut + 1)];
      for (const broken of [before, before + after]) expect(compile(broken)).not.toEqual([]);
    }
});
