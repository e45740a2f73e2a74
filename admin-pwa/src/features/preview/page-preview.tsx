import { typeset } from '@joinery/shared/html/typeset';
import { english, i18n } from '@joinery/shared/i18n/i18n';
import type { Memory } from '@joinery/shared/site/pages/context';
import { SiteDocument } from '@joinery/site/views/site-document';
import { Button, Group, SegmentedControl, Text } from '@mantine/core';
import { useThrottledCallback } from '@mantine/hooks';
import { createElement, useEffect, useMemo, useState, type ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { useContent } from '../../data/store/use-content.ts';
import { useStore } from '../../data/store/use-store.ts';
import { useArabic } from '../../editor/translation/use-arabic.ts';
import { previewedMenu, withMenuOpen } from './opened-menu.ts';
import { pageOf, type Previewed } from './page-of.ts';
import { previewPictures } from './preview-pictures.ts';
import classes from './preview.module.css';
import { SiteFrame } from './site-frame.tsx';

const widths = { phone: 390, desktop: 1280 };
/** Wide enough for the longest menu that the header shows. */
const menuWidths = { ...widths, desktop: 1366 };

function htmlOf(isPhone: boolean, ...parts: Parameters<typeof pageOf>): string | undefined {
  try {
    const model = pageOf(...parts);
    if (!model) return undefined;
    const html = typeset(renderToStaticMarkup(createElement(SiteDocument, model)));
    const menu = previewedMenu(parts[1]);
    return menu ? withMenuOpen(html, model.chrome.navigation, menu, isPhone) : html;
  } catch {
    // Half-typed values can be anything, and a failed preview must not crash the form.
    return undefined;
  }
}

interface PagePreviewProps {
  previewed: Previewed;
  /** Starts at a phone's width, which can be read beside a form. */
  isNarrow?: boolean | undefined;
  /** It follows this whenever it changes, and can be switched meanwhile. */
  isArabic?: boolean;
}

/** The public page of a row, made by the site's own views. It fills the height it is given. */
export function PagePreview(props: PagePreviewProps): ReactNode {
  const { previewed, isNarrow = false, isArabic = false } = props;
  const store = useStore();
  const content = useContent();
  const [size, setSize] = useState<keyof typeof widths>(
    isNarrow || innerWidth < 700 ? 'phone' : 'desktop',
  );
  const [chosen, setChosen] = useState({ isArabic, over: isArabic });
  if (chosen.over !== isArabic) setChosen({ isArabic, over: isArabic });
  const arabic = useArabic(chosen.isArabic);
  const words = chosen.isArabic ? arabic : english;
  // Set to a new object as each picture arrives, to render the page again.
  const [found, setFound] = useState({});
  const onFound = useThrottledCallback(() => setFound({}), 100);
  const [pictures] = useState(() => previewPictures(store, onFound));
  useEffect(() => pictures.release, [pictures]);

  // Each keystroke then redoes only what it changes.
  const [memory] = useState<Memory>(() => new Map());
  const html = useMemo(
    () =>
      found &&
      content &&
      words &&
      htmlOf(size === 'phone', content, previewed, pictures.find, words, memory),
    [content, previewed, pictures, found, size, words, memory],
  );

  return (
    <div className={classes.preview}>
      <Group gap={6} justify="center">
        <SegmentedControl
          aria-label={i18n.t('Preview width')}
          size="lg"
          data={
            [
              { value: 'phone', label: i18n.t('Phone') },
              { value: 'desktop', label: i18n.t('Desktop') },
            ] as const
          }
          value={size}
          onChange={setSize}
        />
        <Button
          variant={chosen.isArabic ? 'filled' : 'default'}
          px="sm"
          aria-pressed={chosen.isArabic}
          onClick={() => setChosen({ ...chosen, isArabic: !chosen.isArabic })}
        >
          {i18n.t('In Arabic')}
        </Button>
      </Group>
      {html && (
        <SiteFrame
          html={html}
          rowId={previewed.id}
          width={(previewedMenu(previewed) ? menuWidths : widths)[size]}
        />
      )}
      {content && words && !html && (
        <Text c="dimmed" ta="center">
          {i18n.t('Its page shows here once the required fields are filled in.')}
        </Text>
      )}
    </div>
  );
}
