// An outside service's stand-in, on loopback.
import { text } from 'node:stream/consumers';
import { listen } from '../../scripts/listen.ts';

/** `answer` is given { path, headers, body }, and returns a Response, or nothing to cut the line. */
export async function startVendor(answer) {
  const server = await listen('127.0.0.1', 0, 'PORT');
  async function reply(request, response) {
    const answered = await answer({
      path: request.url,
      headers: request.headers,
      body: await text(request),
    });
    if (!answered) return response.destroy();
    return response
      .writeHead(answered.status, Object.fromEntries(answered.headers))
      .end(await answered.bytes());
  }
  server.answerWith((request, response) => void reply(request, response));
  return server;
}

export const silence = () => new Promise(() => {});
