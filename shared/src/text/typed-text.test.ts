import { expect, test } from 'vitest';
import { forms } from '../content/forms.ts';
import { safeHref } from '../html/safe-href.ts';
import { callHref } from '../site/company/phone.ts';

const { contact_info, site_settings, blogs, redirects, about_team } = forms;

test.each([
  [contact_info.shape.email, '\u200fsam\u200b@example.com\u00a0', 'sam@example.com'],
  [site_settings.shape.primary_phone, '\u202a+973\u00a03912 \u200e3456\u202c', '+973 3912 3456'],
  [site_settings.shape.instagram_url, '\u2066https://example.com/a\u2069', 'https://example.com/a'],
  [site_settings.shape.logo_url, '\u200ehttps://example.com/a.png', 'https://example.com/a.png'],
  [blogs.shape.slug, 'oak-\u00addoors\u061c', 'oak-doors'],
  [blogs.shape.date, '\u200f2026-03-09', '2026-03-09'],
  [about_team.shape.position, '\u200f2', 2],
  [redirects.shape.from_path, '\u200f/old\u200e', '/old'],
  [about_team.shape.role, '\ufeffJoi\0ner\u200b', 'Joiner'],
  [about_team.shape.role, '\u200f \u200d', null],
])('form field %# drops what cannot be seen', (field, pasted, stored) => {
  expect(field.parse(pasted)).toBe(stored);
});

test('prose keeps its joiners, direction marks and lines', () => {
  const bio = '\u200fMDF می\u200cخواهم \u2066+973\u2069\n👨\u200d🔧 ❤\ufe0f';
  expect(about_team.shape.bio.parse(bio)).toBe(bio);
});

test('a number or link that was stored with hidden characters still works', () => {
  expect(callHref('3912\u200e 3456')).toBe('tel:+97339123456');
  expect(safeHref('\u200fhttps://example.com/a\u200e')).toBe('https://example.com/a');
});
