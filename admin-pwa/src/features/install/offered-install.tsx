import type { ReactNode } from 'react';
import { lazyPart } from '../../ui/lazy-part.ts';
import { useInstallOffer } from './install-offer.ts';

const InstallBanner = lazyPart(async () => (await import('./install-banner.tsx')).InstallBanner);

/** The installed app has nothing to offer, so it never loads the banner's code. */
export function OfferedInstall(): ReactNode {
  return useInstallOffer() && <InstallBanner />;
}
