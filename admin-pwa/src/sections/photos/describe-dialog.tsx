import { altText } from '@joinery/shared/content/common-fields';
import type { Photo } from '@joinery/shared/content/photo-library';
import { i18n } from '@joinery/shared/i18n/i18n';
import { tidyProse } from '@joinery/shared/text/typed-text';
import {
  Alert,
  Button,
  Group,
  SimpleGrid,
  Stack,
  Text,
  TextInput,
  type TextInputProps,
} from '@mantine/core';
import { pickBy } from 'es-toolkit';
import { useRef, useState, type ReactNode } from 'react';
import { undoBatch } from '../../data/store/batch.ts';
import { useStore } from '../../data/store/use-store.ts';
import { arabicLabel } from '../../editor/comparison/field-label.ts';
import editorClasses from '../../editor/editor.module.css';
import { arabicWriting } from '../../editor/fields/use-text-input.ts';
import { cancelForm } from '../../editor/form-body.tsx';
import { placeNames } from '../../editor/photos/places.ts';
import { StoredPicture } from '../../editor/photos/stored-picture.tsx';
import { urlOf } from '../../editor/photos/use-photo-library.ts';
import { LanguageChoice, wasTranslating } from '../../editor/translation/language-choice.tsx';
import { LargeDialog } from '../../ui/large-dialog.tsx';
import { pageHolding, pageOf, Pager } from '../../ui/lists/pager.tsx';
import { offerUndo } from '../../ui/offer-undo.tsx';
import { showFailure } from '../../ui/show-failure.ts';
import { storageErrorMessage } from '../../ui/storage-error.ts';
import {
  discardTyped,
  keepTyped,
  saveDescriptions,
  withWords,
  type Typed,
  type Words,
} from './descriptions.ts';

interface DescribeDialogProps {
  library: Photo[];
  chosen: Photo[];
  /** What was typed earlier and not saved. Those photos are listed too. */
  unsaved: Typed;
  onClose: (wasSaved: boolean) => void;
}

const limit = altText.max;

function canBeDescribed({ uses }: Photo): boolean {
  return uses.some(({ alt, arabicAlt }) => (alt ?? arabicAlt) !== undefined);
}

function isOnlyInArabic(photo: Photo): boolean {
  return canBeDescribed(photo) && photo.uses.every(({ alt }) => alt === undefined);
}

function faultIn(text = ''): string | undefined {
  return tidyProse(text).length > limit
    ? i18n.t('This can be at most {limit, number} characters', { limit })
    : undefined;
}

function inputFor(key: keyof Words, label: string): TextInputProps {
  return key === 'alt' ? { label, dir: 'auto' } : { label: arabicLabel(label), ...arabicWriting };
}

export function DescribeDialog(props: DescribeDialogProps): ReactNode {
  const store = useStore();
  const [typed, setTyped] = useState(props.unsaved);
  // Fixed on opening, since a filter may stop showing a photo while its description is typed.
  const [chosen] = useState(() => new Set(props.chosen.map(({ path }) => path)));
  const [paths] = useState(() => new Set([...chosen, ...props.unsaved.keys()]));
  const [forAll, setForAll] = useState<Words>({});
  const latestForAll = useRef(forAll);
  const [page, setPage] = useState(0);
  const [failure, setFailure] = useState<string>();
  const [isSaving, setIsSaving] = useState(false);
  const [isTranslating, setTranslating] = useState(
    () =>
      wasTranslating() ||
      [...typed.values()].some((words) => 'arabicAlt' in words) ||
      props.chosen.some(isOnlyInArabic),
  );
  const keys: (keyof Words)[] = isTranslating ? ['alt', 'arabicAlt'] : ['alt'];
  const columns = { base: 1, sm: keys.length };

  const byPath = new Map(props.library.map((photo) => [photo.path, photo]));
  const listed = [...paths].flatMap((path) => byPath.get(path) ?? []);
  const photos = listed.filter(canBeDescribed);
  /** The one description covers what was typed for each, which shows again if it is emptied. */
  function covered(each: Typed, all: Words): Typed {
    const words = pickBy(all, (text = '') => tidyProse(text) !== '');
    if (Object.keys(words).length === 0) return each;
    return withWords(
      each,
      [...chosen].map((path) => [path, words]),
    );
  }
  const wanted = covered(typed, forAll);

  function keep(edited: Photo[], texts: Typed, isOvertaken?: () => boolean): void {
    keepTyped(store, edited, texts, isOvertaken).catch((error: unknown) =>
      setFailure(
        i18n.t('Your typing is not being kept, so leave this open. {reason}', {
          reason: storageErrorMessage(error),
        }),
      ),
    );
  }

  function type(photo: Photo, words: Words): void {
    const next = withWords(typed, [[photo.path, words]]);
    setTyped(next);
    keep([photo], covered(next, forAll));
  }

  function typeForAll(words: Words): void {
    setForAll(words);
    latestForAll.current = words;
    keep(photos, covered(typed, words), () => latestForAll.current !== words);
  }

  async function save(): Promise<void> {
    const all = photos.map(({ path }) => wanted.get(path) ?? {});
    const faulty = all.findIndex(({ alt, arabicAlt }) => faultIn(alt) ?? faultIn(arabicAlt));
    if (faulty >= 0) {
      if (faultIn(all[faulty]?.arabicAlt)) setTranslating(true);
      setPage(pageHolding(faulty));
      return setFailure(i18n.t('Not saved yet. Please correct what is marked in red.'));
    }
    setIsSaving(true);
    try {
      const changes = await saveDescriptions(store, photos, wanted);
      if (changes.length > 0)
        offerUndo(i18n.t('Saved on this device'), () => undoBatch(store, changes));
      props.onClose(true);
    } catch (error) {
      setFailure(showFailure(i18n.t('Error saving'), error));
      setIsSaving(false);
    }
  }

  const cancel = (): void =>
    cancelForm({
      isChanged: () => wanted.size > 0,
      discard: () =>
        void discardTyped(store, photos)
          .catch((error: unknown) => showFailure(i18n.t('The changes were not discarded'), error))
          .finally(() => props.onClose(false)),
    });

  return (
    <LargeDialog
      title={i18n.t('Describe {count, plural, one {this photo} other {# photos}}', {
        count: listed.length,
      })}
      onClose={cancel}
    >
      <Stack>
        <Text c="dimmed">
          {i18n.t('Say what the photo shows. Search engines and blind visitors rely on this.')}
        </Text>
        {photos.length < listed.length && (
          <Alert color="gray" role="note">
            {i18n.t(
              '{count, plural, one {# picture needs} other {# pictures need}} no description, such as the logo.',
              { count: listed.length - photos.length },
            )}
          </Alert>
        )}
        <LanguageChoice isTranslating={isTranslating} onChange={setTranslating} />
        {chosen.size > 1 && (
          <SimpleGrid cols={columns}>
            {keys.map((key) => (
              <TextInput
                key={key}
                {...inputFor(key, i18n.t('One description for all'))}
                description={i18n.t('Leave this empty to describe each photo below.')}
                value={forAll[key] ?? ''}
                error={faultIn(forAll[key])}
                onChange={({ target }) => typeForAll({ ...forAll, [key]: target.value })}
              />
            ))}
          </SimpleGrid>
        )}
        {pageOf(photos, page).map((photo, index) => (
          <Group key={photo.path} wrap="nowrap" align="start">
            <StoredPicture url={urlOf(photo)} alt="" shape="card" />
            <SimpleGrid cols={columns} flex={1} miw={0} verticalSpacing={6}>
              {keys.map((key) => {
                const uses = photo.uses.filter((use) => use[key] !== undefined);
                const text = wanted.get(photo.path)?.[key];
                const number = photos.indexOf(photo) + 1;
                return (
                  uses.length > 0 && (
                    <TextInput
                      key={key}
                      {...inputFor(key, i18n.t('Photo {number, number}', { number }))}
                      description={
                        <Text component="bdi" inherit lineClamp={1}>
                          {placeNames({ uses }).join(', ')}
                        </Text>
                      }
                      data-autofocus={index === 0 || undefined}
                      disabled={tidyProse(forAll[key] ?? '') !== '' && chosen.has(photo.path)}
                      value={text ?? (key === 'alt' ? photo.description : photo.arabicDescription)}
                      error={faultIn(text)}
                      onChange={({ target }) => type(photo, { [key]: target.value })}
                    />
                  )
                );
              })}
            </SimpleGrid>
          </Group>
        ))}
        <Pager page={page} count={photos.length} onTurn={setPage} />
        <Stack className={editorClasses.formActions} gap="xs">
          {failure && <Alert color="red">{failure}</Alert>}
          <Group justify="end" gap={6}>
            <Button variant="default" onClick={cancel}>
              {i18n.t('Cancel')}
            </Button>
            <Button miw={120} disabled={isSaving} onClick={() => void save()}>
              {i18n.t('Save')}
            </Button>
          </Group>
        </Stack>
      </Stack>
    </LargeDialog>
  );
}
