import type { RequestListener } from 'node:http';
import { withPublishEndpoint, type ReadState } from '@joinery/site/serve/publish-endpoint';
import { createSiteServer, type SiteServer } from '@joinery/site/serve/site-server';
import { listen, type Listening } from './listen.ts';

/** The site's port, and the server of the published folder. */
export interface SiteHost extends AsyncDisposable {
  url: string;
  serve: (...release: Parameters<SiteServer['serve']>) => void | Promise<void>;
}

export type OpenSiteHost<Host extends SiteHost> = (
  host: string,
  port: number,
  state: ReadState,
) => Promise<Host>;

interface LocalSiteHost extends SiteHost, Pick<Listening, 'server'> {
  /** Puts another server in front of the published folder's. */
  wrap: (around: (published: RequestListener) => RequestListener) => void;
}

/** Serves the site from the calling thread. */
export const hostSite: OpenSiteHost<LocalSiteHost> = async (host, port, state) => {
  const site = await listen(host, port, 'PORT');
  const { listener, serve } = createSiteServer(console.error);
  site.answerWith(withPublishEndpoint(state, listener));
  return {
    ...site,
    serve,
    wrap: (around) => site.answerWith(withPublishEndpoint(state, around(listener))),
  };
};
