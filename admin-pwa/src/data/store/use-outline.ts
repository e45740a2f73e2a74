import { byIdentity } from '@joinery/shared/content/by-identity';
import { outlineOf, type Site } from '@joinery/shared/site/pages/site';
import { backendSettings } from '../settings.ts';
import type { DeviceContent } from './rows.ts';
import { snapshotOf } from './snapshot.ts';
import { useContent } from './use-content.ts';

export interface Outline {
  content: DeviceContent;
  site: Site;
}

export const outlineFor = byIdentity((content: DeviceContent): Outline => ({
  content,
  site: outlineOf(snapshotOf(content), backendSettings().siteUrl),
}));

/** The site that this device's content would make. Undefined until that has been read. */
export function useOutline(): Outline | undefined {
  const content = useContent();
  return content && outlineFor(content);
}
