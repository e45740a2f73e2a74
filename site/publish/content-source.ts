import { heldContent } from '@joinery/shared/content/held-content';
import { siteVersionSchema, type SiteVersion } from '@joinery/shared/content/site-version';
import type { Snapshot } from '@joinery/shared/content/snapshot';
import { isPdfPath } from '@joinery/shared/photos/pdf-address';
import { publicUrl } from '@joinery/shared/photos/storage-path';
import { refusalStatus } from '@joinery/shared/photos/storage-refusal';
import type { BackendSettings } from '@joinery/shared/sync/backend-settings';
import { reasonFor } from '@joinery/shared/text/reasons';
import { createClient } from '@supabase/supabase-js';

/** The backend as a visitor sees it. An outage throws, which fails the publish. */
export interface ContentSource {
  version: () => Promise<SiteVersion>;
  /** Each table is in the order of its ids. What has not changed is the same object as last time. */
  snapshot: () => Promise<Snapshot>;
  /** Undefined when Storage has no such file. */
  download: (path: string) => Promise<Buffer | undefined>;
}

const timeout = 60_000;

export function contentSource(
  { apiUrl, publishableKey }: BackendSettings,
  fetch = globalThis.fetch,
): ContentSource {
  const client = createClient(apiUrl, publishableKey, {
    auth: { persistSession: false },
    global: { fetch },
  });

  async function call(name: string, parameters?: object): Promise<unknown> {
    const reply = await client.rpc(name, parameters).abortSignal(AbortSignal.timeout(timeout));
    if (reply.error)
      throw new Error(reasonFor('contentUnread', { address: apiUrl, said: reply.error.message }));
    return reply.data;
  }

  return {
    version: async () => siteVersionSchema.parse(await call('site_version')),
    snapshot: heldContent((request) => call('site_changes', { request })),
    async download(path) {
      const options = { signal: AbortSignal.timeout(timeout), redirect: 'error' } as const;
      const response = await fetch(publicUrl(apiUrl, path), options);
      if (response.ok) return Buffer.from(await response.arrayBuffer());
      const status = await refusalStatus(response);
      if (status === 404) return undefined;
      // Anyone can read the reason for a failed publish, so it does not give the file's address.
      throw new Error(reasonFor(isPdfPath(path) ? 'pdfRefused' : 'pictureRefused', { status }));
    },
  };
}
