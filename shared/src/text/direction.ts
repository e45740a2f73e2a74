// Which way mixed Arabic and Latin text runs. The site and the editor both follow these rules, when
// they show text. Nothing is added to what is stored.

export type Direction = 'ltr' | 'rtl';

const rightToLeft = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;

export function hasRightToLeft(text: string): boolean {
  return rightToLeft.test(text);
}

/**
 * A browser goes by the first letter, which is wrong for "MDF مقاوم للرطوبة". This goes by the words,
 * and does not count abbreviations. Undefined if there are no letters.
 */
export function directionOf(text: string): Direction | undefined {
  if (!hasRightToLeft(text)) return /\p{L}/u.test(text) ? 'ltr' : undefined;
  const words = (text.match(/\p{L}[\p{L}\p{M}]*/gu) ?? []).filter((word) => !/^[A-Z]+$/.test(word));
  if (words.length === 0) return undefined;
  const share = words.filter(hasRightToLeft).length / words.length;
  return (hasRightToLeft(words[0] ?? '') ? share >= 0.25 : share > 0.5) ? 'rtl' : 'ltr';
}

/** The direction in force inside an element. */
export interface Flow {
  direction: Direction;
  /** False where each block inside takes the direction of its own words. */
  isFixed: boolean;
}

/**
 * The flow inside a block. A stated `dir` holds for all that is in it. So does the direction of an
 * Arabic list or table, so that an item such as "MDF" stays in line with the others.
 */
export function flowInside(
  outer: Flow,
  block: { dir: unknown; isListOrTable: boolean; text: () => string },
): Flow {
  if (block.dir === 'ltr' || block.dir === 'rtl') return { direction: block.dir, isFixed: true };
  if (outer.isFixed && block.dir !== 'auto') return outer;
  const direction = directionOf(block.text()) ?? outer.direction;
  return { direction, isFixed: block.isListOrTable && direction === 'rtl' };
}

const digit = '[0-9٠-٩۰-۹]';
const sign = '[0-9٠-٩۰-۹A-Za-z²³]';
const space = '[ \\u00a0\\u202f]';
const unit = `${space}(?:[mck]?m[²³23]?|k?g|ft|in|sq\\.? ?(?:m|ft)|sqm|[ap]m|[AP]M|BH?D|k?W|V|°C|L|ml)(?![A-Za-z])`;
const code = `${digit}${sign}*(?:(?:[-–/.:,٫_×*@]|["'′]+)${sign}+)*(?:°[CF]?|["'″′]+)?(?:${unit})?`;
/** After a country's code, a group may be one digit, as in "+971 4 123 4567". */
const groupAfterCountry = `(?<=(?:\\+|\\b00)${digit}{1,3}\\)?)(?:${space}|-)(?:\\(${digit}\\)|${digit}(?!${digit}))`;
const phone = `(?=(?:[-+() \\u00a0]{0,3}${digit}){7})\\(?\\+?${space}?${digit}+\\)?(?:${groupAfterCountry})?(?:(?:${space}|-|(?<=\\)))\\(?${digit}{2,}\\)?(?![/.:,]?${sign}))+`;
/** What stands before the last space in "1 1/2" or "12 500". */
const leadingGroup = `${digit}{1,3}${space}(?=${digit}/${digit}{1,2}(?!/|${digit})|${digit}{3}(?!${digit}))`;
const amount = `(?:${leadingGroup})?${code}`;
const size = `(?:[+#±]|(?<= )[-−])?${amount}(?:${space}?[xX×*]${space}?${amount})*`;
/** Latin words that follow a unit are read on with it, as in "8am - 12pm". */
const latinAfter = `(?:(?<=[A-Za-z²³])[-–,. A-Za-z0-9:]{0,80}${sign})?`;
/** What follows a Latin letter is in order already, so the first choice passes over it. */
const figure = new RegExp(
  `[A-Za-z][^\\n\\p{Script=Arabic}\\p{Script=Hebrew}]*(?<![+(])|((?![-\\s])${phone}|${size}${latinAfter})`,
  'gu',
);
const oneNumber = new RegExp(`^${digit}+(?:[.,:/٫]${digit}+)*["']*$`);

/** A bracket belongs to a number only if its partner does too: "(+973) 1700", but not "(1700 0111". */
function withoutLoneBrackets(start: number, found: string): [number, number] {
  const [opened, closed] = [found.split('(').length, found.split(')').length];
  const [first, last] = [
    opened > closed && found.startsWith('('),
    closed > opened && found.endsWith(')'),
  ];
  return [start + Number(first), start + found.length - Number(last)];
}

/**
 * Where the phone numbers, sizes and references are. Among Arabic words a browser reverses their
 * groups, and shows +973 1700 0111 as 0111 1700 973+, unless each is marked as left to right.
 */
export function figuresIn(text: string): [start: number, end: number][] {
  return [...text.matchAll(figure)].flatMap(({ 1: whole, index }) => {
    if (whole === undefined || oneNumber.test(whole)) return [];
    // In "120 x 60", the last mark closes a quotation and does not mean inches.
    const found = /["']/.test(text.charAt(index - 1))
      ? whole.replace(/(?<!["'])["']+$/, '')
      : whole;
    // A number that ends in its plus sign was typed backwards, so as to look right.
    return text[index + found.length] === '+' ? [] : [withoutLoneBrackets(index, found)];
  });
}
