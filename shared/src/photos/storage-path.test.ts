import { expect, test } from 'vitest';
import { publicUrl, storagePathOf, storagePathsIn } from './storage-path.ts';

const url = (path) => publicUrl('https://project.example.com', path);

test('finds files in columns, JSON text and HTML, once each', () => {
  const row = {
    image_url: `${url('blogs/blog/a.avif')}?v=12`,
    hero: JSON.stringify({ background_image: url('pages/b.webp') }),
    body: `<img src="${url('blogs/c.png')}"><img src='${url('pages/b.webp')}'>`,
  };
  expect(storagePathsIn(row)).toEqual(['blogs/blog/a.avif', 'pages/b.webp', 'blogs/c.png']);
});

test.each([
  url('blogs/../../../rest/v1/admins'),
  url('blogs/%2E%2e/x'),
  url('blogs/a%00b.jpg'),
  url('blogs/a%.jpg'),
  'https://example.com/a.jpg',
])('%s names no stored file', (address) => {
  expect(storagePathOf(address)).toBeUndefined();
});
