// Whether the header's menu fits is settled before the page is sent, so that it needs no script and
// nothing moves as the page loads. All widths are estimates, in pixels.
import type { NavigationItem } from '@joinery/shared/site/menus/navigation';

const letterWidths: [RegExp, number][] = [
  [/\p{M}/u, 0],
  [/[ .,'’:!fijlIاأإآل-]/, 4.3],
  [/[سشصض]/, 14.5],
  [/[rtدذرز]/, 5.8],
  [/[mwMW@%]/, 14.5],
  [/[a-z\p{Script=Arabic}]/u, 8.65],
  [/\p{Script=Latin}|[!-~]/u, 11],
];
const otherLetter = 19;
const padding = 16;
const arrow = 18;
/** The gap after the logo, and enough besides that no word of the name is broken. */
const brandMargin = 30;

/** `header.css` is made for the default menu without Projects, which is this long. */
const defaultMenu = { items: 7, width: 740 };
/** A longer menu is set in type of 14 px, not 15. */
const smallerType = 14 / 15;

/**
 * What the brand and the menu have between them, by the class that sets the menu closer and keeps
 * it behind its button on any narrower screen.
 */
const room = [
  { className: 'from-tablet', width: 908 },
  { className: 'from-laptop', width: 1012 },
  { className: 'from-desktop', width: 1075 },
  { className: 'from-wide', width: 1122 },
];

function letterWidth(letter: string): number {
  return letterWidths.find(([pattern]) => pattern.test(letter))?.[1] ?? otherLetter;
}

function widthOf(item: NavigationItem): number {
  const letters = Array.from(item.label).reduce((sum, letter) => sum + letterWidth(letter), 0);
  return letters + padding + ('links' in item ? arrow : 0);
}

/** The class of the header's menu. One no longer than the default needs none. */
export function menuFit(items: NavigationItem[], brandWidth: number): string | undefined {
  const menu = items.reduce((sum, item) => sum + widthOf(item), 0);
  if (items.length <= defaultMenu.items && menu <= defaultMenu.width) return undefined;
  const needed = menu * smallerType + brandWidth + brandMargin;
  return room.find(({ width }) => needed <= width)?.className ?? 'behind-button';
}
