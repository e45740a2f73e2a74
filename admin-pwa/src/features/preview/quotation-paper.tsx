import { english, i18n } from '@joinery/shared/i18n/i18n';
import { paperOf } from '@joinery/shared/sales/quotations/paper';
import { companyOf, type Quotation } from '@joinery/shared/sales/quotations/quotation';
import type { QuotationState } from '@joinery/shared/sales/quotations/revisions';
import { accentOf } from '@joinery/shared/site/company/accent';
import { showPaper, type ShownPaper } from '@joinery/site/client/quotation/show-paper';
import { Button, Stack } from '@mantine/core';
import { isEqual } from 'es-toolkit';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useContent } from '../../data/store/use-content.ts';
import { useStore } from '../../data/store/use-store.ts';
import { asText } from '../../editor/fields/field.ts';
import { useArabic } from '../../editor/translation/use-arabic.ts';
import { previewPictures } from './preview-pictures.ts';

interface QuotationPaperProps {
  quotation: Quotation;
  state: QuotationState;
}

/** The device's small copy comes first, so there is a logo offline. The full picture replaces it. */
function useLogo(url: string): string | undefined {
  const store = useStore();
  const [found, setFound] = useState<{ url: string; src: string | undefined }>();
  useEffect(() => {
    const pictures = previewPictures(store, () => {
      const file = pictures.find(url);
      if (file) setFound({ url, src: file.src });
    });
    pictures.find(url);
    return pictures.release;
  }, [store, url]);
  return found?.url === url ? found.src : undefined;
}

/** The document as the customer gets it. Show one at a time, since it takes over the page's printing. */
export function QuotationPaper({ quotation, state }: QuotationPaperProps): ReactNode {
  const arabic = useArabic(quotation.language === 'ar');
  const words = quotation.language === 'ar' ? arabic : english;
  const logo = useLogo(companyOf(quotation)?.logo_url ?? '');
  const [settings] = useContent()?.get('site_settings') ?? [];
  const accent = accentOf(asText(settings?.['accent_colour']))?.main;

  // Each sync gives a new row, and the pages are laid out again only if they would differ.
  const wanted = words && paperOf(quotation, state, words);
  const [paper, setPaper] = useState(wanted);
  if (!isEqual(paper, wanted)) setPaper(wanted);

  const host = useRef<HTMLDivElement>(null);
  const shown = useRef<ShownPaper>(undefined);
  useEffect(() => {
    if (!paper || !host.current) return;
    shown.current = showPaper(host.current, paper, { logo, accent });
    return shown.current.remove;
  }, [paper, logo, accent]);

  return (
    <Stack>
      <Button variant="default" disabled={!paper} onClick={() => void shown.current?.print()}>
        {i18n.t('Print or save as PDF')}
      </Button>
      <div ref={host} />
    </Stack>
  );
}
