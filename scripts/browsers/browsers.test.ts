import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { groupBy, parseUrl } from '@joinery/site/browsers/fallbacks';
import { oldestVersions } from '@joinery/site/browsers/oldest';
import { expect, onTestFinished, test, vi } from 'vitest';
import { temporaryFolder } from '../../tests/support/stack.ts';
import { projectRoot, withBundles } from '../bundles.ts';
import { compatData } from './newer-features.ts';
import { newerInScript, newerInStyles } from './newer-in-bundle.ts';
import { newerInSource } from './newer-in-source.ts';

/** The newer features that the bundles may name. Read the code around one before you add it. */
const harmless = [
  // The library looks for these first.
  'Atomics.waitAsync',
  'Error.captureStackTrace',
  'JSON.isRawJSON',
  'PublicKeyCredential.parseCreationOptionsFromJSON',
  'PublicKeyCredential.parseRequestOptionsFromJSON',
  'Symbol.asyncDispose',
  'Symbol.dispose',
  'URL.canParse',
  'navigation',
  'setImmediate',
  '.caretPositionFromPoint()',
  '.caretRangeFromPoint()',
  '.createHTML()',
  '.createPolicy()',
  '.getComposedRanges()',
  // React calls these only for a <ViewTransition>.
  '.skipTransition()',
  '.startViewTransition()',
  // Libraries have methods of their own with these names.
  '.createView()',
  '.getHTML()',
  '.toArray()',
  '.toBase64()',
  // A browser that lacks these ignores them, and loses only some polish.
  ':user-invalid',
  'content-visibility',
  'field-sizing',
  'forced-color-adjust',
  'mask-composite',
  'overflow-anchor',
  'print-color-adjust: exact',
  'resize',
  'scroll-initial-target',
  'scrollbar-width',
  'text-box-edge',
  'text-box-trim',
  'text-size-adjust',
  'text-wrap',
  'text-wrap-style',
];

test('the bundles, with their dependencies, need nothing that the oldest browsers lack', async () => {
  // Vike turns itself off in a build that inherits this.
  vi.stubEnv('VITEST', undefined);
  onTestFinished(() => vi.unstubAllEnvs());
  const found = await withBundles(async () =>
    globSync('{admin-pwa/dist,site/dist/client}/**/*.{js,css}', { cwd: projectRoot }).flatMap(
      (file) => {
        const newerIn = file.endsWith('.css') ? newerInStyles : newerInScript;
        const text = readFileSync(join(projectRoot, file), 'utf8');
        return newerIn(text).map((feature) => ({ file, feature }));
      },
    ),
  );
  const isHarmless = ({ feature }) => harmless.includes(feature) || feature.startsWith('cursor:');
  expect(found.filter((one) => !isHarmless(one))).toEqual([]);
  expect(found.map(({ feature }) => feature)).toContain('URL.canParse');
});

test.each([
  ['a=Promise.withResolvers()', ['Promise.withResolvers']],
  ['window.requestIdleCallback(a)', ['requestIdleCallback']],
  ['a.checkVisibility()', ['.checkVisibility()']],
  ['a.keys().map(b)', ['Iterator.map']],
  ['RegExp(`[a--b]`,`gv`)', ['RegExp.unicodeSets']],
  ['RegExp(`a`,`g`),option(b,`v`)', []],
  ['Object.keys(a).map(b).toSorted(),RegExp(`v`,`gu`)', []],
])('in a built script, %s needs %j', (code, expected) => {
  expect(newerInScript(code)).toEqual(expected);
});

test.each([
  ['a{color:light-dark(red,blue)}', ['light-dark(']],
  ['a{field-sizing:content}', ['field-sizing']],
  ['a{align-self:anchor-center}', ['align-self: anchor-center']],
  ['@starting-style{a:popover-open{top:0}}', ['@starting-style', ':popover-open']],
  ['a:has(b){display:grid;top:calc(1px + 1em)}', []],
])('in built styles, %s needs %j', (css, expected) => {
  expect(newerInStyles(css)).toEqual(expected);
});

test('in our own code, a newer API is known by its type', () => {
  const newer = {
    'AbortSignal.any': 'AbortSignal.any([]);',
    'Object.groupBy': 'Object.groupBy([], String);',
    'Response.json': 'Response.json({});',
    requestIdleCallback: 'requestIdleCallback(() => {});',
    'URLSearchParams.size': 'new URL("").searchParams.size;',
    'StorageManager.estimate': 'const { estimate } = navigator.storage;',
    'Element.checkVisibility': 'document.querySelector("a")?.checkVisibility();',
    'Blob.bytes': 'new File([], "").bytes();',
    'Set.union': 'new Set().union(new Set());',
    'Iterator.map': 'new Map().keys().map(String);',
    'Intl.DurationFormat': 'new Intl.DurationFormat();',
  };
  const fine = [
    'new Map().size; [].map(String); new Response().json(); ({ union() {} }).union();',
    'URL.parse(""); Map.groupBy([], String);',
    '// Older browsers: nothing is shown.',
    'document.body.showPopover?.();',
  ];
  using folder = temporaryFolder();
  const [config, file] = [join(folder.path, 'tsconfig.json'), join(folder.path, 'code.ts')];
  writeFileSync(config, JSON.stringify({ compilerOptions: { lib: ['ESNext', 'DOM'] } }));
  writeFileSync(file, [...Object.values(newer), ...fine].join('\n'));

  const findings = newerInSource([config], (name) => name === file);
  expect(findings.map((finding) => finding.split(' is not in ')[0])).toEqual(
    Object.keys(newer).map((api, index) => `${file}:${index + 1}: ${api}`),
  );
});

test('the admin turns away exactly the versions before the oldest', () => {
  const script = readFileSync(join(projectRoot, 'admin-pwa/public/check-browser.js'), 'utf8');
  expect(script).toMatch(/CSS\.registerProperty.*color-mix/s);
  const probed = [
    compatData.api.CSS.registerProperty_static,
    compatData.css.types.color['color-mix'],
  ];
  for (const [browser, oldest] of Object.entries(oldestVersions)) {
    const since = ({ __compat }) =>
      Number([__compat.support[browser.replace('ios_saf', 'safari_ios')]].flat()[0].version_added);
    expect(Math.max(...probed.map(since)), browser).toBe(Number(oldest));
  }
});

test('the fallbacks answer as the built-in functions do', () => {
  const items = new Set(['oak', 'teak', 'ash', '']);
  for (const keyOf of [(item) => item.length, (_item, index) => index % 2, () => undefined])
    expect([...groupBy(items, keyOf)]).toEqual([...Map.groupBy(items, keyOf)]);
  for (const address of ['/أبواب?a#b', 'https://', 'tel:1', '', '//a b'])
    for (const base of [undefined, 'https://own.invalid/a/', 'no base'])
      expect(parseUrl(address, base)?.href).toBe(URL.parse(address, base)?.href);
});
