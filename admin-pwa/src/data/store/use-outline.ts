import { outlineOf, type Site } from '@joinery/shared/site/pages/site';
import { useMemo } from 'react';
import { backendSettings } from '../settings.ts';
import type { DeviceContent } from './rows.ts';
import { snapshotOf } from './snapshot.ts';
import { useContent } from './use-content.ts';

export interface Outline {
  content: DeviceContent;
  site: Site;
}

/** The site that this device's content would make. Undefined until that has been read. */
export function useOutline(): Outline | undefined {
  const content = useContent();
  return useMemo(
    () => content && { content, site: outlineOf(snapshotOf(content), backendSettings().siteUrl) },
    [content],
  );
}
