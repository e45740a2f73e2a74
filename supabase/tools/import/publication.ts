// Whether the older site showed a row. In doubt it did not, since publishing cannot be taken back.
import { withoutHidden } from '@joinery/shared/text/typed-text';
import { folded } from './folded.ts';

/** `cell` is for the report: Status is “draft”. */
export interface Withheld {
  cell: string;
  isBinned: boolean;
}

function oneOf(words: string): RegExp {
  return new RegExp(`^(${words.trim().split(/\s+/).map(folded).join('|')})$`);
}

/** A yes under one of these means that the row was shown. */
const showing =
  /^(is|post|page|product|item|publish|publication|publishing)?(status|state|visibility|publish|published|public|live|online|active|enabled|visible|show|shown|approved|(ال)?حال[ةه](النشر)?|منشور)$/;
/** Anything but a no under one of these means that it was not. */
const hiding =
  /^(is|post)?(draft|hidden|hide|private|unpublished|inactive|disabled|archived|password|مسود[ةه]|مخفي)(at)?$/;
const binning = /^(is)?(deleted|trash|trashed|binned|removed|محذوف)(at|on)?$/;

const yes = oneOf('true t 1 yes y on x نعم');
const no = oneOf('false f 0 no n off لا 00000000000000');
const live = oneOf(`
  publish published public live online active enabled visible shown approved posted
  منشور منشورة نشط فعال مفعل ظاهر عام 301 302 307 308`);
const binned = oneOf(
  'trash trashed bin binned deleted removed spam inherit autodraft محذوف محذوفة',
);

function nameOf(heading: string): string {
  return folded(heading.replace(/\(.*\)|\[.*\]/, ''));
}

export function isStatusHeading(heading: string): boolean {
  return [showing, hiding, binning].some((pattern) => pattern.test(nameOf(heading)));
}

/** For a cell under a status heading that some row fills in. Undefined if the row was shown. */
export function withheldBy(heading: string, text: string): Withheld | undefined {
  const name = nameOf(heading);
  const typed = withoutHidden(text);
  const word = /^[✓✔☑✅]$/u.test(typed) ? 'yes' : folded(typed.replace(/[.,]0+$/, ''));
  const isYes = yes.test(word) && !typed.startsWith('-');
  // A column headed "Published" may hold the day, and "State" a part of an address.
  const isOtherFact =
    (name === 'published' && /\d{4}|\d[/.-]\d+[/.-]\d/.test(typed)) ||
    (name === 'state' && /governorate|province|محافظ/.test(word));
  const isShown = showing.test(name)
    ? isYes || live.test(word) || isOtherFact
    : typed === '' || no.test(word) || live.test(word);
  if (isShown) return undefined;
  const said = name.includes('password')
    ? 'set'
    : typed === ''
      ? 'empty'
      : `“${typed.slice(0, 60)}”`;
  return { cell: `${heading} is ${said}`, isBinned: binning.test(name) || binned.test(word) };
}
