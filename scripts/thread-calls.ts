// Calls a function in another thread. Each call brings a port of its own for the reply.
import { MessageChannel, type MessagePort } from 'node:worker_threads';

interface Call<Given> {
  given: Given;
  replyTo: MessagePort;
}

export function answerCalls(port: MessagePort, answer: (...given: never[]) => unknown): void {
  port.on('message', ({ given, replyTo }: Call<never[]>) => {
    const answered = new Promise((resolve) => resolve(answer(...given)));
    void Promise.allSettled([answered]).then(([outcome]) => replyTo.postMessage(outcome, []));
  });
}

export function callThrough<Result>(port: MessagePort, given: unknown[]): Promise<Result> {
  const { port1: replies, port2: replyTo } = new MessageChannel();
  port.postMessage({ given, replyTo } satisfies Call<unknown[]>, [replyTo]);
  return new Promise((resolve, reject) => {
    replies.once('message', (outcome: PromiseSettledResult<Result>) => {
      replies.close();
      if (outcome.status === 'fulfilled') resolve(outcome.value);
      else reject(outcome.reason);
    });
  });
}
