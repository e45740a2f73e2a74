import { expect, test } from 'vitest';
import { when } from '../../ui/formats.ts';
import { fieldLabel } from './field-label.ts';
import { readableValue } from './readable-value.ts';

// With time that grew as the square of the length, this would take hours.
test('a stored picture is found beside a very long word', () => {
  const url = 'https://a.test/storage/v1/object/public/blogs/oak.jpg#focus=1,2';
  const answer = `<img src="data:image/png;base64,${'A'.repeat(2e6)}"><img src="${url}">`;
  expect(readableValue('pages', 'faq', [{ answer }]).pictures).toEqual([url]);
});

test.each(['infinity', '-infinity', '294276-01-01T00:00:00+00:00'])('%s is no time', (moment) => {
  expect(when(moment)).toBe('at an unknown time');
});

test('an address is shown without its escapes', () => {
  expect(readableValue('redirects', 'from_path', encodeURI('/باب')).text).toBe('/باب');
});

test('opening hours are listed in the order of the week', () => {
  const week = { friday: 'Closed', sunday: '9-5', monday: '8-4' };
  expect(readableValue('contact_info', 'business_hours_json', week).text).toBe(
    'Monday: 8-4\nFriday: Closed\nSunday: 9-5',
  );
});

test('a PDF is shown by its name and size, and a trade by its name', () => {
  const stored = 'https://a.test/storage/v1/object/public/downloads/1.pdf#name=FD60.pdf&bytes=2048';
  expect(readableValue('downloads', 'file_url', stored)).toEqual({
    text: 'FD60.pdf (2 KB)',
    pictures: [],
  });
  expect(readableValue('downloads', 'trade', 'fire-rated-doors-bahrain').text).toBe(
    'Fire-Rated Doors',
  );
});

test('a question is shown without its key', () => {
  expect(readableValue('pages', 'faq', [{ key: 7, question: 'Oak?' }]).text).toBe('Question: Oak?');
});

test('an enquiry’s choices are shown in words, and a note’s photo as a picture', () => {
  expect(readableValue('contact_form_submissions', 'source', 'call').text).toBe('Phone call');
  expect(readableValue('contact_form_submissions', 'status', 'won').text).toBe('Won');
  expect(fieldLabel('file_key', 'enquiry_notes')).toBe('Photo');
  expect(readableValue('enquiry_notes', 'file_key', 'id/1.webp')).toEqual({
    text: '',
    pictures: [expect.stringContaining('/enquiries/id/1.webp')],
  });
});
