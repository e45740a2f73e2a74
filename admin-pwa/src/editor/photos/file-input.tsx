import type { ChangeEvent, InputHTMLAttributes, ReactNode, Ref } from 'react';

interface PhotoFileInputProps extends InputHTMLAttributes<HTMLInputElement> {
  onFiles: (files: File[]) => void;
  ref?: Ref<HTMLInputElement>;
}

/** Loads the encoder while the person is choosing a photo. */
function warmUp(): void {
  // A failure is reported when a photo is compressed.
  import('./compressor.ts').then((photos) => photos.warmUpCompressor()).catch(() => undefined);
}

export function PhotoFileInput({ onFiles, ...input }: PhotoFileInputProps): ReactNode {
  function onChange({ target }: ChangeEvent<HTMLInputElement>): void {
    if (target.files?.length) onFiles([...target.files]);
    // So that choosing the same file again counts as a change.
    target.value = '';
  }
  // Some systems give HEIC files no MIME type, so their extensions are listed.
  return (
    <input
      type="file"
      accept="image/*,.heic,.heif"
      onClick={warmUp}
      onChange={onChange}
      {...input}
    />
  );
}
