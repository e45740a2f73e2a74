import { i18n } from '@joinery/shared/i18n/i18n';
import type { Bucket } from '@joinery/shared/photos/photo-kinds';
import { Button, Group, Input, Skeleton, Stack, Textarea } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { confirmAction } from '../../ui/confirm-action.tsx';
import { lazyPart } from '../../ui/lazy-part.ts';
import { useLocation, useSearchParams } from '../../ui/router.tsx';
import { markupTheEditorLacks } from '../rich-text/lacking-markup.ts';
import { Bilingual, type OneLanguage, type Translatable } from '../translation/bilingual.tsx';
import { isArabicName } from '../translation/names.ts';
import type { Field } from './field.ts';
import { codeStyles } from './json.tsx';
import { useTextInput } from './use-text-input.ts';

const VisualEditor = lazyPart(
  async () => (await import('../rich-text/visual-editor.tsx')).VisualEditor,
  () => <Skeleton h={220} />,
);

interface RichTextProps extends OneLanguage {
  bucket: Bucket;
}

/** Text that the visual editor could not keep whole opens as source instead. */
function RichText({ name, label, original, bucket }: RichTextProps): ReactNode {
  const { error, ...input } = useTextInput(name, original);
  const [isSource, setIsSource] = useState(() => markupTheEditorLacks(input.value).length > 0);
  const [query] = useSearchParams();
  const { key: visit } = useLocation();
  const passage = query.get('field') === name ? query.get('find') : null;
  const lacking = isSource ? markupTheEditorLacks(input.value).join(', ') : '';

  function toggle(): void {
    if (!lacking) return setIsSource(!isSource);
    return confirmAction({
      title: i18n.t('Leave the source view'),
      question: i18n.t('Editing it there will drop this markup: {lacking}.', { lacking }),
      action: i18n.t('Continue'),
      onConfirm: () => setIsSource(false),
    });
  }

  return (
    <Stack gap={4} data-field={name} tabIndex={-1}>
      <Group justify="space-between" align="end">
        <Input.Label labelElement="div" size="md">
          {label}
        </Input.Label>
        <Button variant="subtle" px="xs" aria-pressed={isSource} onClick={toggle}>
          {isSource ? i18n.t('Visual editor') : i18n.t('Source')}
        </Button>
      </Group>
      {lacking && (
        <Input.Description size="md">
          {i18n.t('Shown as source, to keep this markup: {lacking}.', { lacking })}
        </Input.Description>
      )}
      {isSource ? (
        <Textarea
          aria-label={label}
          autosize
          minRows={8}
          maxRows={24}
          spellCheck={false}
          styles={codeStyles}
          {...input}
          dir="ltr"
          attributes={undefined}
        />
      ) : (
        <VisualEditor
          key={`${passage && visit} ${original}`}
          isArabic={isArabicName(name)}
          label={label}
          bucket={bucket}
          initialHtml={input.value}
          passage={passage}
          onChange={input.onChange}
        />
      )}
      {error && <Input.Error size="md">{error}</Input.Error>}
    </Stack>
  );
}

export function RichTextInput({ bucket, ...input }: Translatable & { bucket: Bucket }): ReactNode {
  return (
    <Bilingual
      {...input}
      english={<RichText name={input.name} label={input.label} bucket={bucket} />}
      arabic={(twin) => <RichText {...twin} bucket={bucket} />}
    />
  );
}

export function richText(column: string, label: string, bucket: Bucket): Field {
  return {
    columns: [column],
    Input: () => <RichTextInput name={column} label={label} bucket={bucket} />,
  };
}
