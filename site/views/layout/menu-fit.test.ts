import { expect, test } from 'vitest';
import { menuFit } from './menu-fit.ts';

test('an Arabic menu of eight items shows on a laptop, beside its wider quote button', () => {
  const labels =
    'الرئيسية,تصاميم المنتجات,المشاريع,أبواب مقاومة للحريق,الطبليات والتغليف,التجهيزات الداخلية,من نحن,اتصل بنا';
  const items = labels.split(',').map((label) => ({ label, href: '/' }));
  expect(menuFit(items, 88, 'ar')).toBe('from-laptop');
});
