import { i18n } from '@joinery/shared/i18n/i18n';
import { focusOf, objectPosition, type Focus } from '@joinery/shared/photos/focus';
import { storagePathOf } from '@joinery/shared/photos/storage-path';
import { IconPhotoOff } from '@tabler/icons-react';
import { useRef, useState, type ReactNode, type RefObject } from 'react';
import classes from './photos.module.css';
import { usePictureSource } from './use-picture-source.ts';

function Unavailable(): ReactNode {
  return <IconPhotoOff role="img" aria-label={i18n.t('Picture not available')} stroke={1.5} />;
}

interface ResolvedProps {
  path: string;
  alt: string;
  focus?: Focus;
  frame: RefObject<Element | null>;
}

function Resolved({ path, alt, focus, frame }: ResolvedProps): ReactNode {
  const source = usePictureSource(path, frame);
  const [failedSource, setFailedSource] = useState<string>();
  if (source === undefined) return null;
  if (source === null || source === failedSource) return <Unavailable />;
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
  const frame = useRef<HTMLDivElement>(null);
  const absent = url ? <Unavailable /> : i18n.t('No img');
  return (
    <div ref={frame} className={classes.picture} data-shape={shape}>
      {path === undefined ? (
        absent
      ) : (
        <Resolved
          key={path}
          path={path}
          frame={frame}
          alt={alt}
          focus={shape === 'preview' ? undefined : focusOf(url ?? '')}
        />
      )}
    </div>
  );
}
