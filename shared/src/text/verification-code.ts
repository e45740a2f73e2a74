// The codes that prove to Google and Bing whose website this is, however they were copied.
import { i18n } from '../i18n/i18n.ts';
import type { Reading } from './typed-facts.ts';
import { withoutHidden } from './typed-text.ts';

type Engine = 'google' | 'bing';

/** The name of each one's `meta` tag. */
export const verificationTags = {
  google: 'google-site-verification',
  bing: 'msvalidate.01',
} as const;

/** A tag, a DNS record, or Bing's XML file, each with the code as its first group. */
const wrappings: [Engine, RegExp][] = [
  ['google', /<?meta\b(?=[^<>]*google-site-verification)[^<>]*?\bcontent\s*=\s*([^\s<>]*)/i],
  ['google', /google-site-verification\s*=\s*(\S*)/i],
  ['bing', /<?meta\b(?=[^<>]*msvalidate\.01)[^<>]*?\bcontent\s*=\s*([^\s<>]*)/i],
  ['bing', /<user>\s*([^\s<]*)/i],
];

/** A bare code with exactly the shape of the other engine's was put in the wrong field. */
const shapes: Record<Engine, RegExp> = { google: /^[\w-]{43}$/, bing: /^[\dA-F]{32}$/ };

function faultIn(text: string, engine: Engine): string {
  if (/google[\da-f]+\.html|BingSiteAuth/i.test(text))
    return i18n.t(
      'This names a file to upload. Choose the HTML tag method instead, and paste that tag here.',
    );
  const other = engine === 'google' ? 'bing' : 'google';
  if (shapes[other].test(text) || wrappings.some(([of, form]) => of === other && form.test(text)))
    return other === 'google'
      ? i18n.t('This is Google’s code. Paste it in the field for Google.')
      : i18n.t('This is Bing’s code. Paste it in the field for Bing.');
  return i18n.t('No verification code was found in this. Paste the whole tag, or only its code.');
}

function readCode(typed: string, engine: Engine): Reading<string> {
  // Mail and chat apps change quotation marks, and no code has one.
  const text = withoutHidden(typed)
    .replace(/&quot;|["'`«»‘-‟″]/g, ' ')
    .trim();
  const [wrapped] = wrappings.flatMap(([of, form]) =>
    of === engine ? (form.exec(text)?.[1] ?? []) : [],
  );
  const code = wrapped?.replace(/\/$/, '') ?? text;
  const isMisplaced =
    wrapped === undefined && shapes[engine === 'google' ? 'bing' : 'google'].test(code);
  return /^[\w+/-]{6,100}={0,2}$/.test(code) && !isMisplaced
    ? { value: code }
    : { fault: faultIn(text, engine) };
}

export const readGoogleCode = (typed: string): Reading<string> => readCode(typed, 'google');
export const readBingCode = (typed: string): Reading<string> => readCode(typed, 'bing');
