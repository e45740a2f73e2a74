import { expect, onTestFinished, test, vi } from 'vitest';
import { afterBody, refusal } from './http.ts';

function refuse(source) {
  const body = new ReadableStream(source);
  const request = new Request('http://127.0.0.1', { method: 'POST', body, duplex: 'half' });
  return afterBody(request, Promise.resolve(refusal(413, 'Too large')));
}

test('a body that never ends does not hold up its refusal', async () => {
  const chunk = new Uint8Array(2 ** 20);
  expect((await refuse({ pull: (stream) => stream.enqueue(chunk) })).status).toBe(413);
});

test('nor does one that stalls', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const refused = refuse({ start: (stream) => stream.enqueue(new Uint8Array(10)) });
  await vi.advanceTimersByTimeAsync(3000);
  expect((await refused).status).toBe(413);
});

test('nor does one that is cut off', async () => {
  expect((await refuse({ pull: (stream) => stream.error(new Error('Reset')) })).status).toBe(413);
});
