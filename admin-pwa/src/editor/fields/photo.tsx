import type { Fields } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import type { Bucket } from '@joinery/shared/photos/photo-kinds';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { PhotoUpload } from '../photos/photo-upload.tsx';
import { arabicName, valueName } from '../translation/names.ts';
import { useLanguages } from '../translation/use-languages.ts';
import { asText, type Field } from './field.ts';
import { LineInput } from './text.tsx';
import { useTextInput } from './use-text-input.ts';

interface PhotoOptions {
  bucket: Bucket;
  alt?: string | undefined;
  altLabel?: string | undefined;
  description?: string | undefined;
  required?: boolean;
}

export function PhotoInput(props: PhotoOptions & { name: string; label: string }): ReactNode {
  const { name, alt, altLabel = i18n.t('Alt Text'), ...upload } = props;
  const address = useTextInput(name);
  const form = useFormContext<Fields>();
  const { arabicNames } = useLanguages();

  /** A library photo's description fills only an empty one. Removing the picture clears both languages. */
  function onChange(url: string, english?: string, arabic = ''): void {
    address.onChange(url);
    if (alt === undefined || english === undefined) return;
    const isKept = (input: string): boolean => url !== '' && Boolean(form.getValues<string>(input));
    if (isKept(alt)) return;
    form.setValue<string>(alt, english);
    const twin = arabicName(alt);
    const isNew = arabic !== asText(form.getValues<string>(twin));
    if (isNew && !isKept(twin) && arabicNames.includes(valueName(twin)))
      form.setValue<string>(twin, arabic);
  }
  return (
    <>
      <div data-field={name} tabIndex={-1}>
        <PhotoUpload {...upload} value={address.value} error={address.error} onChange={onChange} />
      </div>
      {alt && (
        <LineInput
          name={alt}
          label={altLabel}
          description={i18n.t('Say what the picture shows, for Google and for blind visitors.')}
          placeholder={i18n.t('Image description for SEO')}
        />
      )}
    </>
  );
}

export function photo(column: string, label: string, options: PhotoOptions): Field {
  return {
    columns: options.alt ? [column, options.alt] : [column],
    bucket: options.bucket,
    Input: () => <PhotoInput name={column} label={label} {...options} />,
  };
}
