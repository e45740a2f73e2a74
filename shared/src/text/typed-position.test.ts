import { expect, test } from 'vitest';
import { readPosition } from './typed-position.ts';

const workshop = { latitude: 26.13, longitude: 50.605 };

test.each([
  '26.13, 50.605',
  '(26.130000,50.605000)',
  '26.13 50.605',
  '26,13 50,605',
  '26,13, 50,605',
  '\u200f٢٦٫١٣، ٥٠٫٦٠٥',
  'Lat: 26.13, Long: 50.605',
  '26.13° N, 50.605° E',
  '26.13N50.605E',
  '50.605 E 26.13 N',
  'N 26.13 E 50.605',
  `26°07'48.0"N 50°36'18.0"E`,
  '26º 7′ 48″ N, 50º 36′ 18″ E',
  '26°7’48” 50°36’18”',
  "N26°7.8' E50°36.3'",
  '٢٦٫١٣ شمالاً ٥٠٫٦٠٥ شرقاً',
  'https://www.google.com/maps/@26.13,50.605,17z',
  'https://www.google.com/maps/place/Oak/@26.2,50.5,17z/data=!3m1!4b1!8m2!3d26.13!4d50.605!16s',
  `https://www.google.com/maps/place/26%C2%B007'48.0%22N+50%C2%B036'18.0%22E/@26.2,50.5,17z`,
  'https://www.google.com/maps/search/?api=1&query=26.13%2C50.605',
  'https://www.google.com/maps/dir/26.2,50.5/26.13,+50.605/@26.3,50.4,12z',
  'Our workshop: maps.google.com/?q=26.13,50.605',
  '<iframe src="https://www.google.com/maps/embed?pb=!1m18!1d3581.2!2d50.605!3d26.13!2m3"></iframe>',
  'https://www.openstreetmap.org/#map=17/26.13000/50.60500',
  'https://www.openstreetmap.org/?mlat=26.13&mlon=50.605#map=12/26.2/50.5',
  'geo:26.13,50.605?z=17',
])('%s is the workshop', (typed) => {
  expect(readPosition(typed)).toEqual({ value: workshop });
});

test('south and west are negative', () => {
  const value = { latitude: -33.5, longitude: -70.25 };
  for (const typed of ['-33.5, −70.25', `33°30'S 70°15'W`])
    expect(readPosition(typed)).toEqual({ value });
});

test.each([
  ['https://maps.app.goo.gl/AbC123', 'press and hold'],
  ['https://osm.org/go/zFdN--%', 'press and hold'],
  ['https://www.google.com/maps/dir/Manama/Sitra/@26.3,50.4,12z', 'press and hold'],
  ['126.13, 50.6', 'no such place'],
  [`26°67'N 50°36'E`, 'no such place'],
  ['0, 0', 'too rough'],
  ['26,13', 'too rough'],
  ['26.13', 'two numbers'],
  ['26.13 N 50.6 N', 'two numbers'],
  ['Nuwaidrat', 'two numbers'],
])('%s is refused with “%s”', (typed, message) => {
  expect(readPosition(typed)).toEqual({ fault: expect.stringContaining(message) });
});

test('swapped numbers are questioned, and the right order is offered', () => {
  expect(readPosition('50.605, 26.13')).toEqual({
    swapped: workshop,
    fault: expect.stringContaining('wrong way round'),
  });
});
