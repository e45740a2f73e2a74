import { english } from '@joinery/shared/i18n/i18n';
import { I18nProvider } from '@lingui/react';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Cards } from './cards.tsx';

test('a card’s picture is described, unless that only repeats its heading', () => {
  const cards = ['Oak Doors', 'oak  doors', 'A pair of doors'].map((alt) => ({
    label: 'Oak Doors',
    picture: { src: '/a.webp', alt },
  }));
  const list = createElement(Cards, { cards, grid: 'catalogue' });
  const html = renderToStaticMarkup(createElement(I18nProvider, { i18n: english }, list));
  expect(html.match(/alt="[^"]*"/g)).toEqual(['alt=""', 'alt=""', 'alt="A pair of doors"']);
});
