import type { Attachment } from '@joinery/shared/enquiries/enquiry';
import { attachmentEndings } from '@joinery/shared/enquiries/limits';
import { fileSize } from '@joinery/shared/text/file-size';
import { Text } from '@mantine/core';
import { IconFileDownload } from '@tabler/icons-react';
import { useEffect, useState, type ReactNode } from 'react';
import { explainServerFailure } from '../../status/explain-server-failure.ts';
import { useEngine } from '../../status/use-engine.ts';
import { useFacts, useStore } from '../../store/use-store.ts';

/** From the device if it is kept there, and otherwise from the server. */
function useAddress({ key, type }: Attachment): { url?: string; failure?: string } {
  const store = useStore();
  const server = useEngine()?.server;
  const facts = useFacts();
  const [state, setState] = useState<{ url?: string; failure?: string }>({});
  const { url } = state;
  // Only named in the effect, so that a file is asked for again when either changes.
  const moment = `${facts?.position?.cursor?.version} ${facts?.connection?.state}`;

  useEffect(() => {
    if (url !== undefined || !server || !moment) return undefined;
    let isCurrent = true;
    store.attachments
      .get(key)
      .then((kept) => kept ?? server.attachment(key))
      .then(
        (bytes) => {
          if (!isCurrent) return;
          // Its address is on our origin, so it is never given a type that can run script.
          const file =
            bytes &&
            new Blob([bytes], {
              type: type in attachmentEndings ? type : 'application/octet-stream',
            });
          setState(
            file ? { url: URL.createObjectURL(file) } : { failure: 'This file has not arrived.' },
          );
        },
        (error: unknown) =>
          isCurrent && setState({ failure: explainServerFailure('This file', error) }),
      );
    return () => void (isCurrent = false);
  }, [store, server, key, type, url, moment]);

  useEffect(() => () => URL.revokeObjectURL(url ?? ''), [url]);
  return state;
}

export function AttachedFile({ attachment }: { attachment: Attachment }): ReactNode {
  const { name, type, bytes } = attachment;
  const { url, failure } = useAddress(attachment);
  // Only Safari can show HEIC.
  const [isPicture, setIsPicture] = useState(type.startsWith('image/'));
  return (
    <a href={url} {...(isPicture ? { target: '_blank', rel: 'noopener' } : { download: name })}>
      {url && isPicture ? (
        <img src={url} alt="" onError={() => setIsPicture(false)} />
      ) : (
        <IconFileDownload stroke={1} />
      )}
      <Text span size="sm" truncate>
        <bdi>{name}</bdi>
      </Text>
      <Text span size="sm" c="dimmed">
        {failure ?? fileSize(bytes)}
      </Text>
    </a>
  );
}
