// A result's markup. Stored words are only ever appended as text.
import type { Result } from '@joinery/shared/site/search/finder';
import type { Thumbnail } from '@joinery/shared/site/search/format';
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

function highlighted(stretches: Stretch[]): (Node | string)[] {
  return stretches.map(({ text, isMatch }) => (isMatch ? element('mark', {}, text) : text));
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
    element('h2', { dir: 'auto' }, link),
    element('p', { className: 'label' }, kindName),
    element('p', { dir: 'auto' }, ...highlighted(result.excerpt)),
  );
  return element('li', {}, frameOf(result.picture), words);
}
