// Decides whether the older site showed a row. A doubtful row counts as unpublished, since
// publishing cannot be undone.
import { withoutHidden } from '@joinery/shared/text/typed-text';
import { folded } from './folded.ts';

/** Why a row counts as unpublished. `cell` is worded for the report: Status is “draft”. */
export interface Withheld {
  heading: string;
  cell: string;
  isBinned: boolean;
  /** Whether it may go live by itself: at its own date, as in WordPress, or only at a `publish_at`. */
  waits: 'for-its-date' | 'if-scheduled' | undefined;
}

function oneOf(words: string): RegExp {
  return new RegExp(`^(${words.trim().split(/\s+/).map(folded).join('|')})$`);
}

/** Prefixes to ignore in a heading, as in "wp:post_status", "is_draft" and "Save as a draft". */
const subject =
  /^(wp|is|saveasa|post|blog|article|entry|page|product|project|review|testimonial|notice|service|category|item|content|record)+/;
/** Headings under which a yes means that the row was shown. */
const showing =
  /(status|visibility)$|^(publish|publication|publishing)?(state|publish|published|public|live|online|active|enabled|visible|show|shown|approved|(ال)?حال[ةه](النشر|المقال[ةه]?|المنشور)?|منشور)$/;
/** Unrelated statuses, which WordPress and shops export beside the row's own. */
const otherStatus = /(comments?|ping|stock|tax)status$/;
/** Headings under which anything but a no means that the row was hidden. */
const hiding =
  /^(draft|hidden|hide|private|unpublished|inactive|disabled|archived|password|مسود[ةه]|مخفي)(at)?$/;
/** Headings for the date of publication. A row with no date there was never published. */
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
const scheduled = oneOf('future scheduled مجدول مجدولة');
const draft = oneOf('draft مسودة مسوده');

function nameOf(heading: string): string {
  return folded(heading.replace(/\(.*\)|\[.*\]/, '')).replace(subject, '');
}

export function isStatusHeading(heading: string): boolean {
  const name = nameOf(heading);
  return !otherStatus.test(name) && [showing, hiding, binning].some((kind) => kind.test(name));
}

/** The headings for a date of publication, or none if a status heading settles the question. */
export function datingHeadings(headings: string[]): string[] {
  return headings.some((heading) => isStatusHeading(heading) && showing.test(nameOf(heading)))
    ? []
    : headings.filter((heading) => dating.test(nameOf(heading)));
}

/**
 * Reads a cell of a status column that at least one row fills in. Undefined if the row was shown.
 */
export function withheldBy(heading: string, text: string): Withheld | undefined {
  const name = nameOf(heading);
  const typed = withoutHidden(text);
  const word = /^[✓✔☑✅]$/u.test(typed) ? 'yes' : folded(typed.replace(/[.,]0+$/, ''));
  const isYes = yes.test(word) && !typed.startsWith('-');
  // A column headed "Published" may hold a date, and "State" may be part of a postal address.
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
  const isDraft = draft.test(word) || (draft.test(name) && isYes);
  return {
    heading,
    waits:
      showing.test(name) && scheduled.test(word)
        ? 'for-its-date'
        : isDraft
          ? 'if-scheduled'
          : undefined,
    cell: `${heading} is ${said}`,
    isBinned: binning.test(name) || binned.test(word),
  };
}
