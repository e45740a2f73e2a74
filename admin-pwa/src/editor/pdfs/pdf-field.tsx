import type { Fields } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import { pdfBucket } from '@joinery/shared/photos/pdf-address';
import { pdfFactsOf } from '@joinery/shared/photos/pdf-facts';
import { pdfMegabyteLimit, pdfType } from '@joinery/shared/photos/pdf-check';
import { fileSize } from '@joinery/shared/text/file-size';
import { Button, FileButton, Group, Input, Loader, Paper, Stack, Text } from '@mantine/core';
import { IconFileTypePdf } from '@tabler/icons-react';
import { useId, type ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { asText, type Field } from '../fields/field.ts';
import { useTextInput } from '../fields/use-text-input.ts';
import { BucketWarning } from '../photos/bucket-warning.tsx';
import { DropArea } from '../photos/drop-area.tsx';
import { pendingPhotoIds } from '../photos/pending-photo.ts';
import { usePhotoInput } from '../photos/use-photo-input.ts';
import { OpenPdf } from './open-pdf.tsx';
import { StoredPdfs } from './stored-pdfs.tsx';

const accept = `${pdfType},.pdf`;

interface PdfOptions {
  /** The column that the file's name fills in while it is empty. */
  title: string | undefined;
  required: boolean;
}

function PdfInput(props: PdfOptions & { column: string; label: string }): ReactNode {
  const { column, label, title, required } = props;
  const form = useFormContext<Fields>();
  const { value, ...input } = useTextInput(column);
  const id = useId();

  function onChange(
    url: string,
    suggested = pdfFactsOf(url).name?.replace(/_+|\.pdf$/g, ' '),
  ): void {
    input.onChange(url);
    const isNamed = title === undefined || asText(form.getValues<string>(title)) !== '';
    if (isNamed || !suggested || pendingPhotoIds(url).length > 0) return;
    form.setValue<string>(title, suggested.trim(), { shouldValidate: true });
  }
  const { choose, isBusy, failure, clearFailure, retry } = usePhotoInput(
    value,
    onChange,
    pdfBucket,
  );
  const error = failure ?? input.error;
  const { name = i18n.t('PDF'), bytes } = pdfFactsOf(value);

  const empty = (
    <DropArea
      id={id}
      accept={accept}
      icon={IconFileTypePdf}
      heading={i18n.t('Choose a PDF')}
      hint={i18n.t('Up to {megabytes} MB', { megabytes: pdfMegabyteLimit })}
      aria-describedby={error && `${id}-error`}
      // No encoder needs loading for a PDF.
      onClick={undefined}
      onFiles={([file]) => file && choose(file)}
    />
  );
  const filled = (
    <Paper withBorder p="sm">
      <Group gap="sm">
        {isBusy ? <Loader size={36} /> : <IconFileTypePdf size={36} stroke={1.5} />}
        <Stack gap={0} flex="1 1 10rem" miw={0}>
          <Text fw={600} style={{ overflowWrap: 'anywhere' }}>
            <bdi>{name}</bdi>
          </Text>
          <Text size="sm" c="dimmed">
            {bytes !== undefined && fileSize(bytes)}
          </Text>
        </Stack>
        <Group gap="xs">
          {retry ? (
            <Button variant="default" onClick={retry}>
              {i18n.t('Try again')}
            </Button>
          ) : (
            <OpenPdf url={value} disabled={isBusy} />
          )}
          <FileButton
            accept={accept}
            disabled={isBusy}
            onChange={(file) => file && choose(file)}
            key={value}
          >
            {(button) => (
              <Button variant="default" disabled={isBusy} {...button}>
                {i18n.t('Replace')}
              </Button>
            )}
          </FileButton>
        </Group>
      </Group>
    </Paper>
  );

  return (
    <div data-field={column} tabIndex={-1}>
      <Input.Wrapper id={id} label={label} withAsterisk={required} error={error}>
        <Stack gap="xs" my={4}>
          <BucketWarning bucket={pdfBucket} />
          {value === '' ? empty : filled}
          <StoredPdfs
            except={value}
            onChoose={(url, itsTitle) => {
              clearFailure();
              onChange(url, itsTitle);
            }}
          />
        </Stack>
      </Input.Wrapper>
    </div>
  );
}

/** It needs no network: the file is kept on the device and sent with its row, as a photo is. */
export function pdf(column: string, label: string, options: PdfOptions): Field {
  return {
    columns: [column],
    bucket: pdfBucket,
    Input: () => <PdfInput column={column} label={label} {...options} />,
  };
}
