import { i18n } from '@joinery/shared/i18n/i18n';
import { centre, focusOf, withFocus, type Focus } from '@joinery/shared/photos/focus';
import { Slider, Stack, Text, useDirection } from '@mantine/core';
import type { PointerEvent, ReactNode } from 'react';
import classes from './photos.module.css';
import { StoredPicture } from './stored-picture.tsx';

interface FocusPickerProps {
  url: string;
  onChange: (url: string) => void;
}

function percent(fraction: number): number {
  return Math.min(100, Math.max(0, fraction * 100));
}

export function FocusPicker({ url, onChange }: FocusPickerProps): ReactNode {
  const focus = focusOf(url) ?? centre;
  const move = (to: Partial<Focus>): void => onChange(withFocus(url, { ...focus, ...to }));

  function onPointer({ buttons, clientX, clientY, currentTarget }: PointerEvent): void {
    if (buttons === 0) return;
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    move({ x: percent((clientX - left) / width), y: percent((clientY - top) / height) });
  }

  // A slider starts from the right in Arabic, but the picture is not mirrored with it.
  const isFromRight = useDirection().dir === 'rtl';
  const fromStart = (x: number): number => (isFromRight ? 100 - x : x);

  return (
    // The sliders' thumbs would otherwise show through the form's bar of buttons.
    <Stack style={{ isolation: 'isolate' }}>
      <Text c="dimmed">
        {i18n.t('Tap the part that must stay in view when the site crops this picture.')}
      </Text>
      <div className={classes.focusArea} onPointerDown={onPointer} onPointerMove={onPointer}>
        <StoredPicture url={url} alt={i18n.t('Preview')} shape="whole" />
        <div className={classes.focusMark} style={{ left: `${focus.x}%`, top: `${focus.y}%` }} />
      </div>
      <Slider
        size="xl"
        thumbLabel={isFromRight ? i18n.t('From the right') : i18n.t('From the left')}
        value={fromStart(focus.x)}
        onChange={(x) => move({ x: fromStart(x) })}
      />
      <Slider
        size="xl"
        thumbLabel={i18n.t('From the top')}
        value={focus.y}
        onChange={(y) => move({ y })}
      />
    </Stack>
  );
}
