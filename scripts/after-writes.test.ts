import { IncomingMessage, ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { afterWrites } from './after-writes.ts';

test('a burst of writes wakes the publisher once, and reading never does', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const settled = vi.fn();
  const listener = afterWrites(() => {}, settled);
  function send(method, path, pause) {
    const request = new IncomingMessage(new Socket());
    Object.assign(request, { method, url: `/rest/v1/${path}` });
    const response = new ServerResponse(request);
    listener(request, response);
    vi.advanceTimersByTime(100);
    response.emit('close');
    vi.advanceTimersByTime(pause);
  }

  send('GET', 'blogs', 100);
  for (const name of ['sync_pull', 'site_changes']) send('POST', `rpc/${name}`, 100);
  expect(settled).not.toHaveBeenCalled();
  send('POST', 'rpc/sync_push', 10);
  expect(settled).toHaveBeenCalledTimes(1);
  for (const pause of [2, 30, 30, 2, 100]) send('PATCH', 'blogs', pause);
  expect(settled).toHaveBeenCalledTimes(2);
});
