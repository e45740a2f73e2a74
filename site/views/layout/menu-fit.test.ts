import { expect, test } from 'vitest';
import { menuFit } from './menu-fit.ts';

test('an Arabic menu of eight items shows on a tablet', () => {
  const labels =
    'الرئيسية,تصاميم المنتجات,المشاريع,أبواب مقاومة للحريق,الطبليات والتغليف,التجهيزات الداخلية,من نحن,اتصل بنا';
  const items = labels
    .split(',')
    .map((label, place) =>
      place === 4 ? { label, menu: 'shipping', links: [] } : { label, href: '/' },
    );
  expect(menuFit(items, 88)).toBe('from-tablet');
});
