import type { RequestListener } from 'node:http';
import { publishPath } from '@joinery/shared/routes/paths';
import type { PublishState } from '@joinery/shared/sync/publish-state';

export type ReadState = (isUrgent: boolean) => Promise<PublishState>;

/**
 * Tells the admin how publishing stands; a POST also retries a failed publish now. It needs no
 * sign-in, because it can only bring forward a publish that is already due, and one runs at a time.
 */
export function withPublishEndpoint(state: ReadState, site: RequestListener): RequestListener {
  return (request, response) => {
    if (request.url !== publishPath) return site(request, response);
    const headers = { 'content-type': 'application/json', 'cache-control': 'no-store' };
    void state(request.method === 'POST').then((reply) =>
      response.writeHead(200, headers).end(JSON.stringify(reply)),
    );
  };
}
