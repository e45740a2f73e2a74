import { galleryPhoto } from '@joinery/shared/content/catalogue-fields';
import { i18n } from '@joinery/shared/i18n/i18n';
import { plainFigures } from '@joinery/shared/text/typed-text';
import { Trans } from '@lingui/react';
import {
  ActionIcon,
  Badge,
  Button,
  Group,
  Loader,
  Paper,
  Stack,
  Text,
  TextInput,
  type TextInputProps,
} from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import { memo, type ReactNode } from 'react';
import type { UploadCard } from '../../data/store/database.ts';
import { isSameValue } from '../../data/store/same-value.ts';
import { useStore } from '../../data/store/use-store.ts';
import { arabicLabel } from '../../editor/comparison/field-label.ts';
import { arabicWriting } from '../../editor/fields/use-text-input.ts';
import { StoredPicture } from '../../editor/photos/stored-picture.tsx';
import { removeCard } from '../../features/uploads/remove-card.ts';
import { offerUndo } from '../../ui/offer-undo.tsx';
import { showFailure } from '../../ui/show-failure.ts';

function kilobytes(bytes: number): string {
  return i18n.t('{size, number} KB', { size: Math.ceil(bytes / 1024) });
}

function StateBadge({ card }: { card: UploadCard }): ReactNode {
  if (card.error !== undefined) return <Badge color="red.9">{i18n.t('Error')}</Badge>;
  if (card.isUploaded) return <Badge color="#1f7a4d">{i18n.t('Uploaded')}</Badge>;
  return card.destination && <Badge>{i18n.t('Uploading')}</Badge>;
}

function report(error: unknown): void {
  showFailure(i18n.t('Database error'), error);
}

interface CardProps {
  card: UploadCard;
  /** The photo's position in the gallery, unless the user types another. Undefined offers none. */
  suggested: number | undefined;
  isTranslating: boolean;
}

type WordsKey = 'altText' | 'arabicAltText' | 'caption' | 'arabicCaption';

function Card({ card, suggested, isTranslating }: CardProps): ReactNode {
  const store = useStore();
  const { id, fileName, compressed, error } = card;
  const isLocked = card.destination !== undefined && error === undefined;
  const keep = (changes: Partial<UploadCard>): void =>
    void store.uploadCards.update(id, changes).catch(report);
  const words = (key: WordsKey, { max }: { max: number }): TextInputProps => ({
    dir: 'auto',
    maxLength: max,
    disabled: isLocked,
    defaultValue: card[key],
    onChange: ({ target }) => keep({ [key]: target.value }),
  });
  const before = kilobytes(card.bytesBefore);
  const sizes = compressed
    ? i18n.t('{before} → {after}', { before, after: kilobytes(compressed.bytes) })
    : before;

  async function remove(): Promise<void> {
    const putBack = await removeCard(store, id);
    if (putBack)
      offerUndo(
        <Trans id="“{fileName}” was removed" values={{ fileName: <bdi>{fileName}</bdi> }} />,
        putBack,
      );
  }

  return (
    <Paper withBorder p="sm" component="article" aria-label={fileName}>
      <Stack gap="xs">
        <Group wrap="nowrap" align="start" gap="sm">
          {compressed && (
            <StoredPicture
              url={compressed.url}
              alt={i18n.t('Preview of {fileName}', { fileName })}
              shape="thumbnail"
            />
          )}
          {!compressed && error === undefined && (
            <Loader m={14} aria-label={i18n.t('Preparing')} role="img" />
          )}
          <Stack gap={2} flex={1} miw={0} align="start">
            <Text fw={600} truncate maw="100%">
              <bdi>{fileName}</bdi>
            </Text>
            <Text size="sm" c="dimmed">
              {sizes}
            </Text>
            <StateBadge card={card} />
          </Stack>
          <ActionIcon
            aria-label={i18n.t('Remove {fileName}', { fileName })}
            disabled={isLocked}
            onClick={() => void remove().catch(report)}
          >
            <IconX size={20} />
          </ActionIcon>
        </Group>
        {error === undefined ? (
          <>
            <TextInput
              label={i18n.t('Alt Text')}
              placeholder={i18n.t('Image description for SEO')}
              {...words('altText', galleryPhoto.alt_text)}
            />
            {isTranslating && (
              <TextInput
                label={arabicLabel(i18n.t('Alt Text'))}
                {...words('arabicAltText', galleryPhoto.alt_text)}
                {...arabicWriting}
              />
            )}
            <Group wrap="nowrap" align="end" gap="xs">
              <TextInput
                label={i18n.t('Caption')}
                flex={1}
                {...words('caption', galleryPhoto.caption)}
              />
              {suggested !== undefined && (
                <TextInput
                  key={suggested}
                  label={i18n.t('Display Position')}
                  w={132}
                  inputMode="numeric"
                  disabled={isLocked}
                  defaultValue={card.position ?? suggested}
                  onChange={({ target }) => {
                    const typed = Number.parseFloat(plainFigures(target.value));
                    keep({ position: Number.isNaN(typed) ? undefined : typed });
                  }}
                />
              )}
            </Group>
            {isTranslating && (
              <TextInput
                label={arabicLabel(i18n.t('Caption'))}
                {...words('arabicCaption', galleryPhoto.caption)}
                {...arabicWriting}
              />
            )}
          </>
        ) : (
          <>
            <Text c="var(--mantine-color-error)">{error}</Text>
            {card.canRetry && (
              <Button variant="default" onClick={() => keep({ error: undefined })}>
                {i18n.t('Try again')}
              </Button>
            )}
          </>
        )}
      </Stack>
    </Paper>
  );
}

/** A change to one card makes the live query return new objects for all, so compare by value. */
export const UploadCardView = memo(Card, isSameValue);
