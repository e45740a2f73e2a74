// A static host's build starts with no cache, so it copies PDFs from the live site. Fetching them from
// Storage at each build would soon use up the project's traffic.
import { pdfType } from '@joinery/shared/photos/pdf-check';
import { pictureKey } from '@joinery/shared/photos/picture-key';
import { publishPath } from '@joinery/shared/routes/paths';
import { z } from 'zod';
import { pdfsPath } from './files.ts';
import { fetchLive, fetchLiveJson } from './live-site.ts';
import { contentName, type LivePdfs } from './pdf-cache.ts';

/** Each published PDF's address on the site, or why it was refused, by its `pictureKey`. */
export const pdfIndexPath = `${publishPath}/pdfs.json`;

const indexSchema = z.record(
  z.string(),
  z.union([z.string().startsWith(pdfsPath), z.object({ problem: z.string() })]),
);

export async function livePdfs(siteUrl: string): Promise<LivePdfs> {
  const index = await fetchLiveJson(siteUrl + pdfIndexPath, indexSchema);
  return async (path) => {
    const href = index?.[pictureKey(path)];
    if (typeof href === 'object') return href;
    const bytes = href === undefined ? undefined : await fetchLive(siteUrl + href, pdfType);
    return bytes && href?.startsWith(`${pdfsPath}${contentName(bytes)}/`) ? bytes : undefined;
  };
}
