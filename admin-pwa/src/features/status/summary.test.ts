import { expect, test } from 'vitest';
import { summarise } from './summary.ts';

const version = { version: 1, changedAt: null };
const nothing = { changes: 0, forms: 0, photos: 0 };
const live = {
  entries: [],
  facts: { connection: { state: 'online' }, databaseVersion: version, servedVersion: version },
  work: nothing,
  otherWork: [],
  isFull: false,
};

test.each([
  [{}, 'Live', 'Everything is saved'],
  [
    {
      facts: {
        databaseVersion: version,
        servedVersion: { version: 0, changedAt: null, ahead: version },
      },
    },
    'Synced',
    'Your words are on the website',
  ],
  [{ work: { ...nothing, forms: 1 } }, '1 change waiting on this device', '1 half-written form'],
  [
    { work: { ...nothing, photos: 3 } },
    '3 changes waiting on this device',
    '3 photos in Bulk Upload',
  ],
  [
    { otherWork: [{ work: { ...nothing, changes: 2 } }] },
    '2 changes waiting on this device',
    'Another account',
  ],
  [
    {
      facts: {
        databaseVersion: version,
        publishTrouble: { kind: 'waiting', until: '2030-01-01T12:00:00Z', used: 40, allowed: 450 },
      },
    },
    'Waiting to publish',
    'Jan 1, 2030, 4:00 AM. Its host allows 450 updates a month and 40 have been used',
  ],
  [{ isFull: true }, 'This device is full', 'out of storage space'],
])('with %j the status is "%s"', (state, label, detail) => {
  expect(summarise({ ...live, ...state })).toMatchObject({
    label,
    detail: expect.stringContaining(detail),
  });
});
