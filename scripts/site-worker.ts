// What runs in the thread that `site-thread.ts` starts. Whatever it imports is loaded a second time.
import { parentPort, workerData } from 'node:worker_threads';
import { hostSite } from './site-host.ts';
import type { Setup } from './site-thread.ts';
import { answerCalls, callThrough } from './thread-calls.ts';

const { host, port, calls }: Setup = workerData;
const site = await hostSite(host, port, (isUrgent) => callThrough(calls, [isUrgent]));
// A fault in one request must not take the site down.
process.on('uncaughtException', (error) => console.error(error));
answerCalls(calls, site.serve);
parentPort?.postMessage(site.url, []);
