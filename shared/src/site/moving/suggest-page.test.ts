import { expect, test } from 'vitest';
import { snapshotWith } from '../../content/test-snapshot.ts';
import { outlineOf } from '../pages/site.ts';
import { namedPages } from './named-pages.ts';
import { pageSuggester } from './suggest-page.ts';

const product = (category_name, category_slug, more = {}) => ({
  category_name,
  category_slug,
  ...more,
});
const snapshot = snapshotWith({
  product_categories: [
    product('Wardrobes', 'wardrobes-bahrain', { category_name_ar: 'خزائن الملابس' }),
    product('Western Doors', 'western-doors'),
    product('Modern Doors', 'modern-doors'),
    product('TV Cabinets', 'tv-cabinets'),
  ],
  maintenance_categories: [product('Painting', 'painting')],
  projects: [{ title: 'A Villa in Saar', slug: 'saar-villa' }],
  blogs: [
    { title: 'How to oil a teak garden table', slug: 'oiling-teak' },
    { title: 'Wardrobes', slug: 'wardrobes' },
  ],
});
const pages = namedPages(
  outlineOf(snapshot, 'https://new.test'),
  new Map(Object.entries(snapshot.tables)),
);
const suggest = pageSuggester(pages);

test.each([
  ['/about-us', '/about'],
  ['/en/Contact_Us.html', '/contact'],
  ['/index.php/privacy-policy', '/privacy'],
  ['/shop/page/3', '/products'],
  ['/portfolio/*', '/projects'],
  ['/2021/03', '/blog'],
  ['/interior-fit-outs', '/interior-fitouts-bahrain'],
  ['/product-category/wardrobe', '/product/wardrobes-bahrain'],
  ['/product-category/wardrobes/sliding', '/product/wardrobes-bahrain'],
  ['/product/oak-sliding-wardrobe', '/product/wardrobes-bahrain'],
  ['/wardrobes', '/product/wardrobes-bahrain'],
  ['/2021/03/wardrobes', '/blog/wardrobes'],
  ['/doors-western-2', '/product/western-doors'],
  ['/services/painting/index.html', '/building-maintenance-services/painting'],
  ['/services/painting-services', '/building-maintenance-services/painting'],
  ['/product-category/western', '/product/western-doors'],
  ['/portfolio-item/villa-saar', '/projects/saar-villa'],
  ['/2019/11/02/how-to-oil-teak-tables/amp', '/blog/oiling-teak'],
  [encodeURI('/product/خزائن-ملابس').toLowerCase(), '/product/wardrobes-bahrain'],
  [encodeURI('/ar/اتصل-بنا'), '/contact'],
])('%s is matched to %s', (address, path) => {
  expect(suggest(address)).toBe(path);
});

test.each([
  '/home',
  '/index.php',
  '/en',
  '/?p=12',
  '/product/123',
  '/product-category/doors',
  '/product/wardrobe-handles',
  '/product/kitchen-cabinets',
  '/2020/01/how-to-paint-a-garden-fence',
  '/wp-content/uploads/wardrobes.jpg',
  '/author/admin',
  '/cart',
])('%s gets no suggestion', (address) => {
  expect(suggest(address)).toBeUndefined();
});
