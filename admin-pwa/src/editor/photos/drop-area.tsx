import { i18n } from '@joinery/shared/i18n/i18n';
import { Loader, Text } from '@mantine/core';
import { IconCameraPlus } from '@tabler/icons-react';
import type { ComponentProps, ReactNode } from 'react';
import { PhotoFileInput } from './file-input.tsx';
import classes from './photos.module.css';

interface DropAreaProps extends ComponentProps<typeof PhotoFileInput> {
  heading?: string;
  hint?: string;
  isBusy?: boolean;
  icon?: typeof IconCameraPlus;
}

export function DropArea(props: DropAreaProps): ReactNode {
  const { heading, hint, isBusy = false, icon: Icon = IconCameraPlus, ...input } = props;
  return (
    <div className={classes.dropArea}>
      {isBusy ? <Loader /> : <Icon size={36} stroke={1.5} />}
      <Text fw={600} aria-live="polite">
        {isBusy ? i18n.t('Preparing the photo...') : (heading ?? i18n.t('Click to upload'))}
      </Text>
      {hint && <Text c="dimmed">{hint}</Text>}
      <PhotoFileInput
        disabled={isBusy}
        // Handle drops here: the browser would reject a whole batch if one file is not a picture.
        onDragOver={(event) => event.preventDefault()}
        onDrop={(event) => {
          event.preventDefault();
          input.onFiles([...event.dataTransfer.files]);
        }}
        {...input}
      />
    </div>
  );
}
