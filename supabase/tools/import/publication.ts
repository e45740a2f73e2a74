// Whether the older site showed a row. In doubt it did not, since publishing cannot be taken back.
import { withoutHidden } from '@joinery/shared/text/typed-text';
import { folded } from './folded.ts';

/** `cell` is for the report: Status is “draft”. */
export interface Withheld {
  heading: string;
  cell: string;
  isBinned: boolean;
}

function oneOf(words: string): RegExp {
  return new RegExp(`^(${words.trim().split(/\s+/).map(folded).join('|')})$`);
}

/** What a heading may begin with: "wp:post_status", "Blog Published", "is_draft". */
const subject =
  /^(wp|is|post|blog|article|entry|page|product|service|category|item|content|record)+/;
/** A yes under one of these means that the row was shown. */
const showing =
  /(status|visibility)$|^(publish|publication|publishing)?(state|publish|published|public|live|online|active|enabled|visible|show|shown|approved|(ال)?حال[ةه](النشر|المقال[ةه]?|المنشور)?|منشور)$/;
/** WordPress and shops export these beside the row's own status. */
const otherStatus = /(comments?|ping|stock|tax)status$/;
/** Anything but a no under one of these means that it was not. */
const hiding =
  /^(draft|hidden|hide|private|unpublished|inactive|disabled|archived|password|مسود[ةه]|مخفي)(at)?$/;
/** A row with no day under one of these was never published. */
const dating = /^((first)?publi(sh|shed|cation)(at|on|date)|datepublished|pubdate|تاريخالنشر)$/;
const binning = /^(deleted|trash|trashed|binned|removed|محذوف)(at|on)?$/;

const yes = oneOf('true t 1 yes y on x نعم');
const no = oneOf('false f 0 no n off لا 00000000000000');
const live = oneOf(`
  publish published public live online active enabled visible shown approved posted
  منشور منشورة نشط فعال مفعل ظاهر عام 301 302 307 308`);
const binned = oneOf(
  'trash trashed bin binned deleted removed spam inherit autodraft محذوف محذوفة',
);

function nameOf(heading: string): string {
  return folded(heading.replace(/\(.*\)|\[.*\]/, '')).replace(subject, '');
}

export function isStatusHeading(heading: string): boolean {
  const name = nameOf(heading);
  return !otherStatus.test(name) && [showing, hiding, binning].some((kind) => kind.test(name));
}

/** Those that give the day of publication, unless another says outright whether a row was shown. */
export function datingHeadings(headings: string[]): string[] {
  return headings.some((heading) => isStatusHeading(heading) && showing.test(nameOf(heading)))
    ? []
    : headings.filter((heading) => dating.test(nameOf(heading)));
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
    : dating.test(name)
      ? /[^0]/.test(word)
      : typed === '' || no.test(word) || live.test(word);
  if (isShown) return undefined;
  const said = name.includes('password')
    ? 'set'
    : typed === ''
      ? 'empty'
      : `“${typed.slice(0, 60)}”`;
  return {
    heading,
    cell: `${heading} is ${said}`,
    isBinned: binning.test(name) || binned.test(word),
  };
}
