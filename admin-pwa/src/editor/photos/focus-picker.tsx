import { i18n } from '@joinery/shared/i18n/i18n';
import { centre, focusOf, withFocus, type Focus } from '@joinery/shared/photos/focus';
import { DirectionProvider, Slider, Stack, Text } from '@mantine/core';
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

  return (
    <Stack>
      <Text c="dimmed">
        {i18n.t('Tap the part that must stay in view when the site crops this picture.')}
      </Text>
      <div className={classes.focusArea} onPointerDown={onPointer} onPointerMove={onPointer}>
        <StoredPicture url={url} alt={i18n.t('Preview')} shape="whole" />
        <div className={classes.focusMark} style={{ left: `${focus.x}%`, top: `${focus.y}%` }} />
      </div>
      {/* A picture is not mirrored, so its slider runs from the left in any language. */}
      <DirectionProvider initialDirection="ltr" detectDirection={false}>
        <Slider
          size="xl"
          dir="ltr"
          thumbLabel={i18n.t('From the left')}
          value={focus.x}
          onChange={(x) => move({ x })}
        />
      </DirectionProvider>
      <Slider
        size="xl"
        thumbLabel={i18n.t('From the top')}
        value={focus.y}
        onChange={(y) => move({ y })}
      />
    </Stack>
  );
}
