// Steps for tests in which two devices disagree.
import { expect } from 'vitest';

export async function syncInTurn(...devices) {
  for (const device of devices) await device.sync();
}

export async function onlyQuestion(device, kind) {
  const questions = await device.questions();
  expect(questions.map((question) => question.kind)).toEqual([kind]);
  return questions[0];
}

export async function settle(device) {
  await device.sync();
  expect(await device.outbox()).toEqual({ flowing: [], parked: [] });
}
