import { Button, type ButtonProps } from '@mantine/core';
import { useRef, type ReactNode } from 'react';
import { PhotoFileInput } from './file-input.tsx';

interface ReplaceButtonProps extends ButtonProps {
  onFile: (file: File) => void;
}

/** A button that asks for one picture file. */
export function ReplaceButton({ onFile, ...button }: ReplaceButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button variant="default" {...button} onClick={() => input.current?.click()} />
      <PhotoFileInput ref={input} hidden onFiles={([file]) => file && onFile(file)} />
    </>
  );
}
