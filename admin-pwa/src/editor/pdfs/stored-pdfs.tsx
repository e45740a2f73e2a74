import { i18n } from '@joinery/shared/i18n/i18n';
import { pdfFactsOf } from '@joinery/shared/photos/pdf-facts';
import { NativeSelect } from '@mantine/core';
import { uniqBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { useRows } from '../../data/store/use-store.ts';

interface StoredPdfsProps {
  /** The address that the form already holds. */
  except: string;
  onChoose: (url: string, title?: string) => void;
}

/** Offers the files that other downloads have, so that one upload can serve several pages. */
export function StoredPdfs({ except, onChoose }: StoredPdfsProps): ReactNode {
  const files = uniqBy(useRows('downloads') ?? [], ({ file_url }) => file_url)
    .flatMap(({ title, file_url: value }) => {
      const { name = title } = pdfFactsOf(value ?? '');
      return value && value !== except
        ? { value, title, label: name.startsWith(title) ? name : `${title} (${name})` }
        : [];
    })
    .toSorted((first, second) => first.label.localeCompare(second.label));
  if (files.length === 0) return null;
  const prompt = i18n.t('Or use one that is already here');
  return (
    <NativeSelect
      aria-label={prompt}
      value=""
      data={[{ value: '', label: prompt }, ...files.map(({ value, label }) => ({ value, label }))]}
      onChange={({ target }) =>
        onChoose(target.value, files.find(({ value }) => value === target.value)?.title)
      }
    />
  );
}
