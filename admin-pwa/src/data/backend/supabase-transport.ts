import { versionPath, siteVersionSchema } from '@joinery/shared/content/site-version';
import { i18n } from '@joinery/shared/i18n/i18n';
import { publicUrl, splitStoragePath } from '@joinery/shared/photos/storage-path';
import { refusalStatus } from '@joinery/shared/photos/storage-refusal';
import { attachmentsBucket } from '@joinery/shared/sales/enquiries/enquiry';
import type { AdminSettings } from '@joinery/shared/sync/backend-settings';
import { pullReplySchema, pushReplySchema } from '@joinery/shared/sync/protocol';
import {
  publishPath,
  publishStateSchema,
  unusedPicturesPath,
  unusedPicturesSchema,
} from '@joinery/shared/sync/publish-state';
import { StorageApiError } from '@supabase/supabase-js';
import { z } from 'zod';
import { Interruption, type Transport, type UploadResult } from '../sync/transport.ts';
import { connect, offline, type ConnectionParts } from './connection.ts';

export interface TransportParts extends ConnectionParts {
  /** The origin that serves the admin, and the site with it. */
  origin: string;
  publisher: AdminSettings['publisher'];
}

/** Storage sends most refusals as HTTP 400, with the real status in the body. */
function uploadResult(error: Error | null): UploadResult {
  if (!error) return { status: 'stored' };
  if (!(error instanceof StorageApiError)) return offline();
  const { statusCode: code, message } = error;
  if (code === '409') return { status: 'stored' };
  if (code === '404') return { status: 'no-bucket' };
  // A 400 may also be about the token, or about a project whose Storage is not ready.
  const isFileAtFault = code === '400' && !/jwt|jws|exp|sign|tenant/i.test(message);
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
  const { signedIn, call, callGated, invoke } = connect(parts);

  async function fromSite<Value>(
    path: string,
    schema: z.ZodType<Value>,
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
      const { bucket, key } = splitStoragePath(path);
      const options = { contentType: type, cacheControl: String(cacheSeconds), upsert: false };
      const { error } = await (await signedIn()).storage.from(bucket).upload(key, bytes, options);
      return uploadResult(error);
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
      const { data, error } = await (
        await signedIn()
      ).storage
        .from(attachmentsBucket)
        .download(key);
      if (!error) return data.arrayBuffer();
      if (error.status === undefined) return offline();
      if (error.statusCode === '404') return undefined;
      throw error;
    },
    async removeAbandonedAttachments() {
      for (;;) {
        const keys = z.array(z.string()).parse(await call('abandoned_attachments', {}));
        if (keys.length === 0) return;
        const { data, error } = await (
          await signedIn()
        ).storage
          .from(attachmentsBucket)
          .remove(keys);
        if (!data?.length) throw error ?? new Error(i18n.t('Storage removed none of the files'));
      }
    },
    async listBuckets() {
      const { data, error } = await (await signedIn()).storage.listBuckets();
      if (error) throw error instanceof StorageApiError ? error : new Interruption('offline');
      return data.filter((bucket) => bucket.public).map((bucket) => bucket.id);
    },
    servedVersion: () => fromSite(versionPath, siteVersionSchema),
    unusedPictures: () => fromSite(unusedPicturesPath, unusedPicturesSchema),
    async publish(now) {
      if (parts.publisher === 'hook')
        return publishStateSchema.parse(await invoke('publish-site', { now }));
      return (await fromSite(publishPath, publishStateSchema, now ? 'POST' : 'GET')) ?? offline();
    },
  };
}
