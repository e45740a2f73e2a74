import { servedVersionSchema, versionPath } from '@joinery/shared/content/site-version';
import { i18n } from '@joinery/shared/i18n/i18n';
import { publicUrl } from '@joinery/shared/photos/storage-path';
import { refusalStatus } from '@joinery/shared/photos/storage-refusal';
import { publishPath } from '@joinery/shared/routes/paths';
import { attachmentsBucket } from '@joinery/shared/sales/enquiries/enquiry';
import type { AdminSettings } from '@joinery/shared/sync/backend-settings';
import { pullReplySchema, pushReplySchema } from '@joinery/shared/sync/protocol';
import {
  publishStateSchema,
  unusedPicturesPath,
  unusedPicturesSchema,
} from '@joinery/shared/sync/publish-state';
import * as z from 'zod/mini';
import type { Transport, UploadResult } from '../sync/transport.ts';
import { connect, offline, replyOf, withJson, type ConnectionParts } from './connection.ts';
import { readRefusal, type Refusal } from './refusal.ts';

export interface TransportParts extends ConnectionParts {
  /** The origin that serves the admin, and the site with it. */
  origin: string;
  publisher: AdminSettings['publisher'];
}

const objects = '/storage/v1/object';
const receiptSchema = z.object({ Key: z.string() });
const bucketsSchema = z.array(z.object({ id: z.string(), public: z.nullish(z.boolean()) }));

/** Storage sends most refusals as HTTP 400, with the real status in the body. */
async function storageRefusal(response: Response): Promise<Refusal & { code: string }> {
  const { message, field } = await readRefusal(response);
  return { message, field, code: field('statusCode') || field('code') || String(response.status) };
}

async function storageReply(response: Response): Promise<unknown> {
  if (!response.ok) throw new Error((await readRefusal(response)).message);
  return replyOf(response);
}

async function uploadResult(response: Response): Promise<UploadResult> {
  // The device may let go of a photo that is stored, so a 200 from a Wi-Fi portal must not count.
  if (response.ok)
    return receiptSchema.safeParse(await replyOf(response)).success
      ? { status: 'stored' }
      : offline();
  const { code, message, field } = await storageRefusal(response);
  if (code === '409') return { status: 'stored' };
  if (code === '404') return { status: 'no-bucket' };
  // A 400 may also be about the token, or about a project whose Storage is not ready.
  const isFileAtFault =
    code === '400' && !/jwt|jws|exp|sign|tenant/i.test(field('message') || field('error'));
  if (code === '413' || code === '415' || isFileAtFault) {
    return { status: 'refused', code, message: i18n.t('Upload failed: {message}', { message }) };
  }
  throw new Error(
    code === '403'
      ? i18n.t(
          'Permission denied: You may not have the required permissions to upload to this bucket.',
        )
      : message,
  );
}

export function supabaseTransport(parts: TransportParts): Transport {
  const { send, call, callGated, invoke } = connect(parts);

  async function fromSite<Value>(
    path: string,
    schema: z.ZodMiniType<Value>,
    method = 'GET',
  ): Promise<Value | undefined> {
    try {
      const response = await parts.fetch(parts.origin + path, { method, cache: 'no-store' });
      return schema.parse(await response.json());
    } catch {
      // If the site cannot be reached, changes stay at "Synced" and sync carries on.
      return undefined;
    }
  }

  return {
    async push(mutations) {
      return pushReplySchema.parse(await callGated('sync_push', { batch: { mutations } })).outcomes;
    },
    async pull(since, applied, maxBytes) {
      const parameters = {
        max_bytes: maxBytes,
        ...(since && { since }),
        ...(applied.length > 0 && { applied }),
      };
      return pullReplySchema.parse(await callGated('sync_pull', parameters));
    },
    async upload(path, { bytes, type }, cacheSeconds) {
      const headers = { 'content-type': type, 'cache-control': `max-age=${cacheSeconds}` };
      return uploadResult(
        await send(`${objects}/${path}`, { method: 'POST', headers, body: bytes }),
      );
    },
    async download(path) {
      const response = await parts.fetch(publicUrl(parts.apiUrl, path)).catch(offline);
      if (!response.ok) {
        const status = await refusalStatus(response);
        if (status === 404) return undefined;
        throw new Error(i18n.t('Storage answered {status}', { status }));
      }
      const type = response.headers.get('content-type') ?? '';
      return { bytes: await response.arrayBuffer(), type };
    },
    async attachment(key) {
      const response = await send(`${objects}/${attachmentsBucket}/${key}`);
      if (response.ok) return response.arrayBuffer();
      const { code, message } = await storageRefusal(response);
      if (code === '404') return undefined;
      throw new Error(message);
    },
    async removeAbandonedAttachments() {
      for (;;) {
        const prefixes = z.array(z.string()).parse(await call('abandoned_attachments', {}));
        if (prefixes.length === 0) return;
        const removed = await storageReply(
          await send(`${objects}/${attachmentsBucket}`, withJson({ prefixes }, 'DELETE')),
        );
        if (!Array.isArray(removed) || removed.length === 0)
          throw new Error(i18n.t('Storage removed none of the files'));
      }
    },
    async listBuckets() {
      const buckets = bucketsSchema.parse(await storageReply(await send('/storage/v1/bucket')));
      return buckets.filter((bucket) => bucket.public).map((bucket) => bucket.id);
    },
    servedVersion: () => fromSite(versionPath, servedVersionSchema),
    unusedPictures: () => fromSite(unusedPicturesPath, unusedPicturesSchema),
    async publish(now) {
      if (parts.publisher === 'hook')
        return publishStateSchema.parse(await invoke('publish-site', { now }));
      return (await fromSite(publishPath, publishStateSchema, now ? 'POST' : 'GET')) ?? offline();
    },
  };
}
