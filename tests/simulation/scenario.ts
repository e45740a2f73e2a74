// A scenario is a list of steps, each [name, device, number].
import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { isOutOfSpace } from '../../admin-pwa/src/ui/storage-error.ts';
import { answer } from './answers.ts';
import { edits } from './edits.ts';
import { backUp, faults } from './faults.ts';
import { createWorld } from './world.ts';

const byPerson = { ...edits, answer };

/** Races that single steps would rarely line up. The `next` device is another person's. */
const sequences = {
  'queue on a poor link': ['poor link', ...Array(6).fill('add photo'), 'edit', 'connect'],
  'overtake a form': ['open form', 'edit in SQL', 'connect', 'save form'],
  'overtake a deletion': ['delete', 'edit in SQL', 'connect', 'answer'],
  'restore behind a push': ['connect', 'back up', 'edit', 'deliver', 'restore'],
  'narrow under unsent work': ['edit', 'add photo', 'narrow', 'deliver', 'connect', 'widen'],
  'approve behind the workshop': [
    'join the workshop',
    'add category',
    'add photo',
    'connect',
    'next connect',
    'next approve',
    'edit own',
    'next deliver',
    'connect',
  ],
};

/** Any step that is not named here has a weight of 2. */
const weights = {
  connect: 10,
  deliver: 10,
  edit: 12,
  answer: 10,
  'add photo': 4,
  delete: 4,
  'lose reply': 5,
  restore: 1,
  'queue on a poor link': 1,
  'back up': 1,
  'delete in SQL': 1,
  'expire token': 1,
  'narrow under unsent work': 1,
  'guarded rows arrive': 1,
  'change role': 1,
  narrow: 1,
  'overtake a deletion': 1,
  'join the workshop': 0,
  'approve behind the workshop': 1,
  'edit own': 1,
  approve: 1,
};

const stepNames = Object.keys({ ...byPerson, ...faults, ...sequences }).map((name) => ({
  arbitrary: fc.constant(name),
  weight: weights[name] ?? 2,
}));

export const scenarios = fc.noBias(
  fc.array(fc.tuple(fc.oneof(...stepNames), fc.nat(2), fc.nat(255)), {
    maxLength: 120,
    size: 'max',
  }),
);

async function take(world, [name, deviceNumber, number]) {
  const device = world.devices[deviceNumber];
  if (name in sequences) {
    for (const part of sequences[name]) {
      const actor = (deviceNumber + Number(part.startsWith('next '))) % world.devices.length;
      await take(world, [part.replace('next ', ''), actor, number]);
    }
  } else if (name in faults) {
    await faults[name](world, device, number);
  } else {
    await byPerson[name](world, device, number).catch((error) => {
      if (!device.isDead() && !isOutOfSpace(error)) throw error;
      world.note(device.isDead() ? 'crash in a save' : 'no room for a save');
    });
    device.engine.wake();
  }
  await world.settle(device);
}

const opening = [
  ['add category', 0, 0],
  ['add category', 0, 1],
  ['add photo', 0, 0],
  ['add photo', 0, 1],
  ['guarded rows arrive', 0, 0],
  ['connect', 0, 0],
  ['add other', 0, 0],
  ...[0, 1, 2].map((device) => ['connect', device, 0]),
];

export async function play(server, steps, cast, note) {
  await using world = await createWorld(server, cast, note);
  for (const device of world.devices) await world.settle(device);
  for (const step of opening) await take(world, step);
  // A row that was always refused would only wait as a question, and so would never count as lost.
  const stored = await server.allRows();
  for (const table of world.tables) assert(stored[table].length > 0, `${table} took no row`);
  assert.deepEqual(await world.questions(world.devices[0]), []);
  await backUp(world);
  for (const step of steps) await take(world, step);
  for (const device of world.devices) faults['sign in'](world, device);
  await world.heal();
  for (const device of world.devices) faults['fill up'](world, device, 0);
  const narrowed = world.devices.filter(({ role }) => role !== 'owner');
  for (const device of narrowed) await world.setRole(device, 'owner');
  for (const device of narrowed) await world.connect(device);

  // Every question has a way out.
  for (let turn = 0; ; turn++) {
    const waiting = await Promise.all(world.devices.map(world.questions));
    const deviceNumber = waiting.findIndex((questions) => questions.length > 0);
    if (deviceNumber < 0) break;
    if (turn > 100) throw new Error('A question keeps coming back');
    await take(world, ['answer', deviceNumber, steps.length + Math.floor(turn * Math.PI)]);
    await take(world, ['connect', deviceNumber, 0]);
  }
  await world.heal();
}
