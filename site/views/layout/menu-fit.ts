// Whether the header's menu fits is settled before the page is sent, so that it needs no script and
// nothing moves as the page loads. All widths are in pixels, and err on the wide side.
import type { NavigationItem } from '@joinery/shared/site/menus/navigation';

const letterWidths: [RegExp, number][] = [
  [/\p{M}/u, 0],
  [/[ .,'’:!fijlI-]/, 4.5],
  [/[rt]/, 6],
  [/[mwMW@%]/, 15],
  [/[a-z\p{Script=Arabic}]/u, 9],
  [/\p{Script=Latin}|[!-~]/u, 11.5],
];
const otherLetter = 19;
const padding = 24;
const arrow = 20;

/** The default menu, beside a brand of 180, is as much as the narrowest screen that shows it holds. */
const defaultMenu = 821;
/** By the class in `header.css` that keeps the menu behind its button on narrower screens. */
const room = [
  { className: undefined, width: defaultMenu + 180 },
  { className: 'from-laptop', width: defaultMenu + 295 },
  { className: 'from-desktop', width: defaultMenu + 340 },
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
  if (menu <= defaultMenu) return undefined;
  const fitting = room.find(({ width }) => menu + brandWidth <= width);
  return fitting ? fitting.className : 'behind-button';
}
