// A result's markup. Stored words are only ever appended as text.
import type { Result } from '@joinery/shared/site/search/finder';
import type { Thumbnail } from '@joinery/shared/site/search/format';
import { directionOf, figuresIn, hasRightToLeft } from '@joinery/shared/text/direction';
import type { Stretch } from '@joinery/shared/text/search-marks';

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const textOf = (stretches: Stretch[]): string => stretches.map(({ text }) => text).join('');
const flowOf = (stretches: Stretch[]): { dir: string } => ({
  dir: directionOf(textOf(stretches)) ?? 'auto',
});

function highlighted(stretches: Stretch[]): (Node | string)[] {
  // These characters do what `<bdo dir="ltr">` does, and can cross the edge of a highlight.
  const whole = textOf(stretches);
  const figures = hasRightToLeft(whole) ? figuresIn(whole) : [];
  const opens = new Set(figures.map(([start]) => start));
  const closes = new Set(figures.map(([, end]) => end));
  let at = 0;
  const inOrder = (unit: string): string =>
    `${opens.has(at) ? '\u2066\u202d' : ''}${unit}${closes.has(++at) ? '\u202c\u2069' : ''}`;
  return stretches.map(({ text, isMatch }) => {
    const shown = text.replace(/./gs, inOrder);
    return isMatch ? element('mark', {}, shown) : shown;
  });
}

function frameOf(picture: Thumbnail | undefined): HTMLElement {
  if (!picture) return element('div', { className: 'frame placeholder' });
  const image = element('img', { alt: '', loading: 'lazy' });
  const source = element('source', { type: 'image/avif', srcset: picture.avif ?? '' });
  const frame = element('div', { className: 'frame' }, element('picture', {}, source, image));
  // Only now, or Safari would fetch this file as well as the source's.
  image.src = picture.src;
  image.style.objectPosition = picture.position ?? '';
  return frame;
}

export function resultItem(result: Result, kindName: string): HTMLElement {
  const link = element('a', { href: result.path }, ...highlighted(result.title));
  const words = element(
    'div',
    {},
    element('h2', flowOf(result.title), link),
    element('p', { className: 'label' }, kindName),
    element('p', flowOf(result.excerpt), ...highlighted(result.excerpt)),
  );
  return element('li', {}, frameOf(result.picture), words);
}
