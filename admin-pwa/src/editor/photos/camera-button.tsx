import { i18n } from '@joinery/shared/i18n/i18n';
import { Button, type ButtonProps } from '@mantine/core';
import { IconCamera } from '@tabler/icons-react';
import { useRef, type ReactNode } from 'react';
import { PhotoFileInput } from './file-input.tsx';

interface CameraButtonProps extends ButtonProps {
  onFiles: (files: File[]) => void;
}

export function CameraButton({ onFiles, ...look }: CameraButtonProps): ReactNode {
  const camera = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        variant="default"
        leftSection={<IconCamera size={18} />}
        {...look}
        onClick={() => camera.current?.click()}
      >
        {i18n.t('Take a photo')}
      </Button>
      <PhotoFileInput
        ref={camera}
        hidden
        accept="image/*"
        capture="environment"
        onFiles={onFiles}
      />
    </>
  );
}
