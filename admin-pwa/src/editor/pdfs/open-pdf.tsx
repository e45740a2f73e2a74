import { i18n } from '@joinery/shared/i18n/i18n';
import { pdfFactsOf, pdfName } from '@joinery/shared/photos/pdf-facts';
import { pdfType } from '@joinery/shared/photos/pdf-check';
import { storagePathOf } from '@joinery/shared/photos/storage-path';
import { Button } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useStore } from '../../data/store/use-store.ts';
import { Interruption } from '../../data/sync/transport.ts';
import { useEngine } from '../../data/use-engine.ts';
import { download } from '../../ui/download.ts';
import { showFailure } from '../../ui/show-failure.ts';

/**
 * Hands the file to the device, which opens it over the app. An installed app has no Back button, so
 * the app's own window must never go to a PDF.
 */
export function OpenPdf({ url, disabled }: { url: string; disabled: boolean }): ReactNode {
  const store = useStore();
  const server = useEngine()?.server;
  const [isFetching, setIsFetching] = useState(false);

  async function open(): Promise<void> {
    const path = storagePathOf(url) ?? '';
    const local = await store.photos.get({ path });
    const file =
      (local && (await store.photoBytes.get(local.id))) ?? (await server?.download(path));
    if (!file) throw new Error(i18n.t('The file is not in Storage.'));
    // An object URL has the admin's origin, so it never gets the type that Storage names.
    download(pdfFactsOf(url).name ?? pdfName(''), new Blob([file.bytes], { type: pdfType }));
  }
  function onFailure(error: unknown): void {
    const offline = new Error(i18n.t('This needs a connection, and there is none just now.'));
    showFailure(i18n.t('The PDF was not opened'), error instanceof Interruption ? offline : error);
  }
  function onClick(): void {
    setIsFetching(true);
    void open()
      .catch(onFailure)
      .finally(() => setIsFetching(false));
  }
  return (
    <Button variant="default" disabled={disabled} loading={isFetching} onClick={onClick}>
      {i18n.t('Open')}
    </Button>
  );
}
