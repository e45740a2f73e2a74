/** The header's status owns the sync centre, and listens for this on the window. */
export const syncCentreWanted = 'sync-centre-wanted';

export function openSyncCentre(): void {
  dispatchEvent(new Event(syncCentreWanted));
}
