// The embedded database and the publisher can each hold the main thread for seconds, so visitors are
// answered from a thread of their own.
import { once } from 'node:events';
import { MessageChannel, Worker, type MessagePort } from 'node:worker_threads';
import type { OpenSiteHost, SiteHost } from './site-host.ts';
import { answerCalls, callThrough } from './thread-calls.ts';

export interface Setup {
  host: string;
  port: number;
  /** Carries `serve` one way and `state` the other. */
  calls: MessagePort;
}

/** Vike swallows uncaught errors, so the process would otherwise go on with no site. */
function endProcess(): void {
  console.error('The site’s server has stopped.');
  process.exit(1);
}

/** If the thread ends after it has started, so does the process. */
export const hostSiteInThread: OpenSiteHost<SiteHost> = async (host, port, state) => {
  const { port1: calls, port2 } = new MessageChannel();
  const thread = new Worker(new URL('./site-worker.ts', import.meta.url), {
    workerData: { host, port, calls: port2 } satisfies Setup,
    transferList: [port2],
  });
  const [url]: unknown[] = await once(thread, 'message');
  thread.on('error', console.error).on('exit', endProcess);
  answerCalls(calls, state);
  return {
    url: String(url),
    serve: (...release) => callThrough(calls, release),
    async [Symbol.asyncDispose]() {
      await thread.off('exit', endProcess).terminate();
    },
  };
};
