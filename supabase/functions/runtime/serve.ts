import { hostedContext, type Handler } from './context.ts';
import { afterBody, withCors } from './http.ts';
import type { Environment } from './settings.ts';

declare const Deno: {
  env: { toObject: () => Environment };
  serve: (handler: (request: Request) => Promise<Response>) => unknown;
};

/** Runs a handler as an edge function. */
export function serve(handler: Handler): void {
  const context = hostedContext(Deno.env.toObject());
  Deno.serve((request) =>
    afterBody(
      request,
      withCors(request, () => handler(request, context)),
    ),
  );
}
