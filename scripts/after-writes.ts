import type { RequestListener } from 'node:http';

/** Long enough for a client that writes row after row to have sent the next. */
const quietMs = 8;
/** Once writes do follow each other, it takes a longer pause to show that they have ended. */
const quietInBurstMs = 50;

const readingCall = /^\/rest\/v1\/rpc\/(site_|sync_pull)/;

/** Wraps the API's listener, and calls `settled` when a write, or a burst of them, has ended. */
export function afterWrites(api: RequestListener, settled: () => void): RequestListener {
  let underWay = 0;
  let inBurst = 0;
  let timer: NodeJS.Timeout | undefined;

  function settle(): void {
    inBurst = 0;
    settled();
  }

  return (request, response) => {
    const { method = '', url = '' } = request;
    const isWrite = ['POST', 'PATCH', 'PUT', 'DELETE'].includes(method);
    if (isWrite && url.startsWith('/rest/') && !readingCall.test(url)) {
      clearTimeout(timer);
      underWay += 1;
      inBurst += 1;
      response.once('close', () => {
        underWay -= 1;
        if (underWay === 0)
          timer = setTimeout(settle, inBurst > 1 ? quietInBurstMs : quietMs).unref();
      });
    }
    api(request, response);
  };
}
