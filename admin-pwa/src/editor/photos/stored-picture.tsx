import { i18n } from '@joinery/shared/i18n/i18n';
import { focusOf, objectPosition, type Focus } from '@joinery/shared/photos/focus';
import { publicUrl, storagePathOf } from '@joinery/shared/photos/storage-path';
import { IconPhotoOff } from '@tabler/icons-react';
import { useLiveQuery } from 'dexie-react-hooks';
import { useEffect, useState, type ReactNode } from 'react';
import { backendSettings } from '../../data/settings.ts';
import { localPicture } from '../../data/store/photo-copies.ts';
import { useStore } from '../../data/store/use-store.ts';
import classes from './photos.module.css';

/** A URL for the unsent photo or stored thumbnail, or else Storage's. Undefined while loading. */
function usePictureSource(path: string): string | undefined {
  const store = useStore();
  const local = useLiveQuery(async () => (await localPicture(store, path)) ?? null, [store, path]);
  const [objectUrl, setObjectUrl] = useState<string>();

  useEffect(() => {
    if (!local) return undefined;
    const url = URL.createObjectURL(new Blob([local.bytes], { type: local.type }));
    // oxlint-disable-next-line react/set-state-in-effect -- the address must be made and revoked as a pair
    setObjectUrl(url);
    return () => URL.revokeObjectURL(url);
  }, [local]);

  return local === null ? publicUrl(backendSettings().apiUrl, path) : objectUrl;
}

function Unavailable(): ReactNode {
  return <IconPhotoOff role="img" aria-label={i18n.t('Picture not available')} stroke={1.5} />;
}

function Resolved({ path, alt, focus }: { path: string; alt: string; focus?: Focus }): ReactNode {
  const source = usePictureSource(path);
  const [failedSource, setFailedSource] = useState<string>();
  if (source === undefined) return null;
  if (source === failedSource) return <Unavailable />;
  return (
    <img
      src={source}
      alt={alt}
      style={{ objectPosition: objectPosition(focus) }}
      draggable={false}
      onError={() => setFailedSource(source)}
    />
  );
}

interface StoredPictureProps {
  url: string | null;
  alt: string;
  shape: 'thumbnail' | 'card' | 'tile' | 'preview' | 'large' | 'whole';
}

export function StoredPicture({ url, alt, shape }: StoredPictureProps): ReactNode {
  const path = url ? storagePathOf(url) : undefined;
  const absent = url ? <Unavailable /> : i18n.t('No img');
  return (
    <div className={classes.picture} data-shape={shape}>
      {path === undefined ? (
        absent
      ) : (
        <Resolved
          key={path}
          path={path}
          alt={alt}
          focus={shape === 'preview' ? undefined : focusOf(url ?? '')}
        />
      )}
    </div>
  );
}
