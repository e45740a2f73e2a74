// oxlint-disable lingui/no-unlocalized-strings, eslint-js/no-restricted-syntax -- these lines are for the terminal
import { casesOf, compile } from './compile.ts';
import { locales, type Catalogue } from './i18n.ts';
import { errorMessage } from '../text/error-message.ts';
import { compileMessageOrThrow, type CompiledMessage } from '@lingui/message-utils/compileMessage';

const pluralForms = new Intl.PluralRules(locales.ar).resolvedOptions().pluralCategories;

interface Argument {
  name: string;
  type: string | undefined;
  cases: string[];
}

function argumentsIn(tokens: CompiledMessage): Argument[] {
  return tokens.flatMap((token) => {
    if (typeof token === 'string') return [];
    const [name, type, format] = token;
    const cases = casesOf(format);
    const inner = cases.flatMap(([, wording]) => argumentsIn(wording));
    return [{ name, type, cases: cases.map(([key]) => key) }, ...inner];
  });
}

/** What a translation must share with its English: its placeholders, tags and a select's cases. */
function partsOf(message: string): Set<string> {
  const names = argumentsIn(compile(message)).flatMap(({ name, type, cases }) => [
    `{${name}}`,
    ...(type === 'select' ? cases.map((key) => `the case “${key}” of {${name}}`) : []),
  ]);
  return new Set([...names, ...(message.match(/<\/?\w+\/?>/g) ?? [])]);
}

function faultsIn(english: string, arabic: string | undefined): string[] {
  if (!arabic?.trim()) return ['has no Arabic'];
  try {
    compileMessageOrThrow(arabic);
  } catch (error) {
    return [`is not valid ICU: ${errorMessage(error).split('\n')[0]}`];
  }
  const [wanted, found] = [partsOf(english), partsOf(arabic)];
  const plurals = argumentsIn(compile(arabic)).filter(({ type }) => type === 'plural');
  return [
    ...[...wanted].filter((part) => !found.has(part)).map((part) => `lacks ${part}`),
    ...[...found].filter((part) => !wanted.has(part)).map((part) => `adds ${part}`),
    ...plurals.flatMap(({ name, cases }) =>
      pluralForms
        .filter((form) => !cases.includes(form))
        .map((form) => `lacks the plural form “${form}” of {${name}}`),
    ),
  ];
}

/** One line for each thing that is wrong with the Arabic of the messages `ids`. */
export function catalogueFaults(ids: string[], arabic: Catalogue): string[] {
  return ids.flatMap((id) =>
    faultsIn(id, arabic[id]).map((fault) => `${JSON.stringify(id)} ${fault}`),
  );
}
