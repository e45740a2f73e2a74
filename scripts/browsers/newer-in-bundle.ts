// Finds newer features in built files, and so in dependencies. These have no types, so a method is
// known only by its name, and is found if that has several words and nothing older shares it.
import type { Identifier } from '@mdn/browser-compat-data/types';
import {
  apis,
  browsersWithout,
  compatData,
  featuresIn,
  fullName,
  newerApis,
} from './newer-features.ts';

const olderNames = new Set(apis.flatMap((api) => (api.lackedBy.length > 0 ? [] : api.name)));
const newerNames = new Set(newerApis.map(fullName));
const newerMethods = new Set(
  newerApis
    .filter((api) => api.owner && api.isEverywhereNow && /[A-Z]/.test(api.name))
    .flatMap(({ name }) => (olderNames.has(name) ? [] : name)),
);

function matches(text: string, pattern: RegExp): string[] {
  return [...new Set(text.match(pattern))];
}

export function newerInScript(code: string): string[] {
  const statics = matches(code, /\b[A-Z]\w+\.\w+/g).filter((name) => newerNames.has(name));
  const globals = matches(code, /(?<=[^\w$.]|\b(window|self|globalThis)\.)\w{4,}(?=[(.])/g);
  const methods = matches(code, /(?<=\.)\w+(?=\()/g).filter(
    (name) => newerMethods.has(name) && !statics.some((found) => found.endsWith(`.${name}`)),
  );
  // The bundler cannot rewrite a `v` flag, so it leaves `RegExp` to throw when the line is run.
  const hasUnicodeSets =
    /RegExp\((?:(["'`])(?:\\.|(?!\1)[^\\])*\1|[\w$.]+),\s*["'`][dgimsy]*vy?["'`]\)/.test(code);
  const iteratorMethods = matches(code, /(?<=\.(keys|values|entries)\(\)\.)\w+/g);
  return [
    ...statics,
    ...[
      ...globals,
      ...iteratorMethods.map((name) => `Iterator.${name}`),
      ...(hasUnicodeSets ? ['RegExp.unicodeSets'] : []),
    ].filter((name) => newerNames.has(name)),
    ...methods.map((name) => `.${name}()`),
  ];
}

const isNewer = (feature: Identifier | undefined): boolean =>
  Boolean(feature?.__compat && browsersWithout(feature).length > 0);

const { properties, selectors, types, 'at-rules': atRules } = compatData.css;
const functions = new Map([
  ...featuresIn(types?.color),
  ...featuresIn(types?.gradient),
  ...featuresIn(types),
]);

export function newerInStyles(css: string): string[] {
  const declarations = matches(css, /(?<=[{;]\s*)[a-z][a-z-]+:[^;{}]+(?=[;}])/g).flatMap((text) => {
    const [name = '', ...words] = text.split(/[^\w-]+/);
    const property = properties?.[name];
    if (isNewer(property)) return name;
    return words.filter((word) => isNewer(property?.[word])).map((word) => `${name}: ${word}`);
  });
  const found = (pattern: RegExp, featureOf: (name: string) => Identifier | undefined): string[] =>
    matches(css, pattern).filter((text) => isNewer(featureOf(text.replace(/[@:(]/, ''))));
  return [
    ...new Set(declarations),
    ...found(/@[a-z-]+/g, (name) => atRules?.[name]),
    ...found(/:[a-z][a-z-]*(?=[^;{}]*\{)/g, (name) => selectors?.[name]),
    ...found(/[a-z-]+\(/g, (name) => functions.get(name)),
  ];
}
