import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { errorMessage } from '@joinery/shared/text/error-message';

export interface Listening extends AsyncDisposable {
  server: Server;
  url: string;
  /** Until this is called, requests are told to try again. */
  answerWith: (listener: RequestListener) => void;
}

/**
 * The host name to print. If the server listens on every address, it is one that other devices can
 * reach.
 */
function reachableName(host: string): string {
  if (host !== '0.0.0.0' && host !== '::') return isIPv6(host) ? `[${host}]` : host;
  const addresses = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  return (
    addresses.find(({ family, internal }) => family === 'IPv4' && !internal)?.address ?? '127.0.0.1'
  );
}

function explain(error: unknown, host: string, port: number, setting: string): Error {
  const isTaken = error instanceof Error && 'code' in error && error.code === 'EADDRINUSE';
  return new Error(
    isTaken
      ? `Port ${port} is already in use. Stop what is using it, or set ${setting} to another port.`
      : `Cannot listen on ${host}:${port} (${errorMessage(error)}). Check HOST and ${setting}.`,
  );
}

const notYet: RequestListener = (_request, response) => {
  response.writeHead(503, { 'retry-after': '2', refresh: '2' }).end('Starting');
};

/** Binds a port. Call it before anything slow, so that a port in use is reported at once. */
export async function listen(host: string, port: number, setting: string): Promise<Listening> {
  let listener = notYet;
  // A long query blocks this process. With Node's default keep-alive of 5 s, requests that arrived
  // meanwhile would be dropped.
  const server = createServer({ keepAliveTimeout: 65_000 }, (request, response) =>
    listener(request, response),
  );
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw explain(error, host, port, setting);
  });

  const address = server.address();
  return {
    server,
    url: `http://${reachableName(host)}:${typeof address === 'object' ? address?.port : port}`,
    answerWith(next) {
      listener = next;
    },
    async [Symbol.asyncDispose]() {
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
}
