import { attachmentsBucket } from '@joinery/shared/enquiries/enquiry';
import { kindIn } from '@joinery/shared/photos/photo-kinds';
import type { SupabaseClient } from '@supabase/supabase-js';
import pLimit from 'p-limit';
import type { Progress } from '../progress.ts';
import { latestMigration, call } from '../stored.ts';
import type { Manifest } from './archive.ts';
import type { Backup } from './read-backup.ts';

/** It can be run again after an interruption. Files that the backup lacks are left for a sweep. */
export async function restoreBackup(
  service: SupabaseClient,
  { manifest, tables, bytesOf }: Backup,
  progress: Progress,
): Promise<void> {
  if (manifest.migration > (await latestMigration(service)))
    throw new Error(
      `The backup needs migration ${manifest.migration}. Upgrade this project first. Nothing was changed.`,
    );
  const fewAtOnce = pLimit(4);
  let done = 0;
  async function upload({ bucket, key, type, digest }: Manifest['files'][number]): Promise<void> {
    const cacheControl = bucket === attachmentsBucket ? '0' : String(kindIn(bucket).cacheSeconds);
    const { error } = await service.storage
      .from(bucket)
      .upload(key, await bytesOf(digest), { contentType: type, cacheControl, upsert: true });
    if (error)
      throw new Error(
        `${bucket}/${key} could not be stored (${error.message}). Run the restore again.`,
      );
    progress('Files', ++done, manifest.files.length);
  }

  // A picture goes before its row, so that no page lacks it. An attachment goes after, or a device
  // could take it for a deleted enquiry's.
  const { pictures = [], attachments = [] } = Object.groupBy(manifest.files, ({ bucket }) =>
    bucket === attachmentsBucket ? 'attachments' : 'pictures',
  );
  await fewAtOnce.map(pictures, upload).finally(fewAtOnce.clearQueue);
  await call(service, 'replace_content', tables);
  await fewAtOnce.map(attachments, upload).finally(fewAtOnce.clearQueue);
}
