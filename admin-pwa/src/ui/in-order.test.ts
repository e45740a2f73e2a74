import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { InOrder } from './in-order.tsx';

test.each([
  [
    'باب 90 x 210 رقمي 3912 3456 <b>',
    'باب <bdo dir="ltr">90 x 210</bdo> رقمي <bdo dir="ltr">3912 3456</bdo> &lt;b&gt;',
  ],
  ['3912 3456', '3912 3456'],
])('%s is shown as %s', (text, expected) => {
  expect(renderToStaticMarkup(createElement(InOrder, { text }))).toBe(expected);
});
