import { i18n } from '@joinery/shared/i18n/i18n';
import { attachmentsBucket, type Attachment } from '@joinery/shared/sales/enquiries/enquiry';
import { attachmentEndings } from '@joinery/shared/sales/enquiries/limits';
import { fileSize } from '@joinery/shared/text/file-size';
import { Text } from '@mantine/core';
import { IconFileDownload, IconFileOff } from '@tabler/icons-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { Store } from '../../data/store/database.ts';
import { useFacts, useStore } from '../../data/store/use-store.ts';
import { useEngine } from '../../data/use-engine.ts';
import { explainServerFailure } from '../../features/status/server-request.ts';

const missing = i18n.t('This file is missing. Ask the visitor for it.');

/** A photo that was added on this device, and may not have left it. */
async function localBytes(store: Store, key: string): Promise<ArrayBuffer | undefined> {
  const photo = await store.photos.get({ path: `${attachmentsBucket}/${key}` });
  return photo && (await store.photoBytes.get(photo.id))?.bytes;
}

/** An object URL for the file, read from the device if it is there, or else from the server. */
function useAddress({ key, type, isMissing }: Attachment): { url?: string; failure?: string } {
  const store = useStore();
  const server = useEngine()?.server;
  const facts = useFacts();
  const [state, setState] = useState<{ url?: string; failure?: string }>({});
  const { url } = state;
  // A dependency of the effect, so that it tries again after a pull or a change of connection.
  const moment = `${facts?.position?.cursor?.version} ${facts?.connection?.state}`;

  useEffect(() => {
    if (isMissing || url !== undefined || !server || !moment) return undefined;
    let isCurrent = true;
    store.attachments
      .get(key)
      .then((kept) => kept ?? localBytes(store, key))
      .then((kept) => kept ?? server.attachment(key))
      .then(
        (bytes) => {
          if (!isCurrent) return;
          // An object URL has the admin's origin, so never give it a type that can run script.
          const file =
            bytes &&
            new Blob([bytes], {
              type: type in attachmentEndings ? type : 'application/octet-stream',
            });
          setState(file ? { url: URL.createObjectURL(file) } : { failure: missing });
        },
        (error: unknown) =>
          isCurrent && setState({ failure: explainServerFailure(i18n.t('Download'), error) }),
      );
    return () => void (isCurrent = false);
  }, [store, server, key, type, isMissing, url, moment]);

  useEffect(() => () => URL.revokeObjectURL(url ?? ''), [url]);
  return isMissing ? { failure: missing } : state;
}

export function AttachedFile({ attachment }: { attachment: Attachment }): ReactNode {
  const { name, type, bytes } = attachment;
  const { url, failure } = useAddress(attachment);
  // Only Safari can show HEIC.
  const [isPicture, setIsPicture] = useState(type.startsWith('image/'));
  const Icon = failure === missing ? IconFileOff : IconFileDownload;
  return (
    <a href={url} {...(isPicture ? { target: '_blank', rel: 'noopener' } : { download: name })}>
      {url && isPicture ? (
        <img src={url} alt="" onError={() => setIsPicture(false)} />
      ) : (
        <Icon stroke={1} />
      )}
      <Text span size="sm" truncate>
        <bdi>{name}</bdi>
      </Text>
      <Text span size="sm" c="dimmed">
        {failure ?? (bytes > 0 && fileSize(bytes))}
      </Text>
    </a>
  );
}
