import { expect, test } from 'vitest';
import { enquiriesCsv } from './csv.ts';

test('the columns that were released keep their places, and newer ones follow', () => {
  const details = { about: 'A Majlis', door_count: '4' };
  const enquiry = {
    id: 'one',
    status: 'new',
    language: 'en',
    submitted_at: '2026-03-09T21:05:07Z',
    details,
  };
  const [headings, cells] = enquiriesCsv([{ enquiry, notes: [] }])
    .replaceAll('"', '')
    .trim()
    .split('\r\n');
  expect(headings).toBe(
    'Reference,Received,Status,Name,Email,Phone,Subject,Message,Product,Sent from,' +
      'Quantity,Size,Load,Delivery city,Fire rating,Number of doors,Files,Notes,Read,Submitted at,ID,' +
      'Asked about,Kind of space,Needed by,Language,' +
      'Source,Assigned to,Assignee ID,Follow up on,Replied at,Dated notes,Campaign,Channel,' +
      'landing_page,referrer_host,utm_source,utm_medium,utm_campaign,utm_term,utm_content,utm_id,gclid',
  );
  expect(cells).toMatch(/,4,,,No,[^,]+,one,A Majlis,,,English,{17}$/);
});
