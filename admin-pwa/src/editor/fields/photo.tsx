import type { Bucket } from '@joinery/shared/photos/photo-kinds';
import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { PhotoUpload } from '../../photos/photo-upload.tsx';
import type { Field } from './field.ts';
import { useTextInput } from './use-text-input.ts';

interface PhotoOptions<Column> {
  bucket: Bucket;
  alt: Column;
  required?: boolean;
}

export function photo<Column extends string>(
  column: Column,
  label: string,
  { alt, ...upload }: PhotoOptions<Column>,
): Field<Column> {
  function Input(): ReactNode {
    const address = useTextInput(column);
    const altText = useTextInput(alt);
    function remove(): void {
      address.onChange('');
      altText.onChange('');
    }
    return (
      <>
        <PhotoUpload
          {...upload}
          label={label}
          value={address.value}
          error={address.error}
          onChange={address.onChange}
          onRemove={remove}
        />
        <TextInput label="Alt Text" placeholder="Image description for SEO" {...altText} />
      </>
    );
  }
  return { columns: [column, alt], Input, bucket: upload.bucket };
}
