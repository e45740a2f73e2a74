import { bucketOf } from '@joinery/shared/content/content-types';
import { i18n } from '@joinery/shared/i18n/i18n';
import { Button, Group, Loader, Stack, TextInput } from '@mantine/core';
import { closeHistory } from '@tiptap/pm/history';
import { NodeViewWrapper, ReactNodeViewRenderer, type ReactNodeViewProps } from '@tiptap/react';
import { useEffect, useEffectEvent, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { useStore } from '../../data/store/use-store.ts';
import { offerUndo } from '../../ui/offer-undo.tsx';
import { showFailure } from '../../ui/show-failure.ts';
import { asText } from '../fields/field.ts';
import { choosePhoto, finishPhoto } from '../photos/add-photo.ts';
import { freePhotosIn } from '../photos/free-photos.ts';
import { pendingPhotoIds, pendingValue } from '../photos/pending-photo.ts';
import { ReplaceButton } from '../photos/replace-button.tsx';
import { StoredPicture } from '../photos/stored-picture.tsx';
import { useDraft } from '../use-draft.ts';
import { useFieldUndo } from '../use-field-undo.ts';
import { Picture } from './schema.ts';

function PictureView(props: ReactNodeViewProps): ReactNode {
  const { editor, node, getPos, updateAttributes, deleteNode } = props;
  const store = useStore();
  const [source, alt] = [asText(node.attrs['src']), asText(node.attrs['alt'])];
  const [photoId] = pendingPhotoIds(source);
  const bucket = bucketOf(useDraft().table);
  /** The picture that comes back if the file chosen in its place cannot be used. */
  const replaced = useRef<string>(undefined);
  const offerFieldUndo = useFieldUndo();

  const onFinished = useEffectEvent((src: string) => {
    const former = replaced.current;
    updateAttributes({ src });
    if (former)
      offerFieldUndo(i18n.t('The picture was replaced'), () => updateAttributes({ src: former }));
  });

  useEffect(() => {
    if (photoId === undefined) return undefined;
    let isCurrent = true;
    finishPhoto(store, photoId).then(
      (src) => isCurrent && onFinished(src),
      (error: unknown) => {
        if (!isCurrent) return;
        showFailure(i18n.t('Upload failed'), error);
        if (replaced.current) updateAttributes({ src: replaced.current });
        else deleteNode();
      },
    );
    return () => void (isCurrent = false);
  }, [store, photoId, updateAttributes, deleteNode]);

  /** Enter in the description moves the cursor to the paragraph below, adding one if needed. */
  function writeOn(event: KeyboardEvent): void {
    const position = getPos();
    if (event.key !== 'Enter' || event.nativeEvent.isComposing || position === undefined) return;
    const after = position + node.nodeSize;
    if (!editor.state.doc.nodeAt(after)?.isTextblock)
      editor.commands.insertContentAt(after, { type: 'paragraph' });
    editor.commands.setTextSelection(after + 1);
    editor.view.focus();
  }

  function replace(file: File): void {
    replaced.current = source;
    updateAttributes({ src: pendingValue(choosePhoto(file, bucket)) });
  }

  function remove(): void {
    // Start a new undo step, so that Undo does not also take back the typing just before.
    editor.view.dispatch(closeHistory(editor.state.tr));
    deleteNode();
    const withdraw = offerUndo(i18n.t('The picture was removed'), async () =>
      editor.commands.undo(),
    );
    editor.once('update', withdraw);
    // Until the editor closes, its own Undo button can bring the picture back.
    editor.once('destroy', () => {
      withdraw();
      void freePhotosIn(store, source);
    });
  }

  return (
    <NodeViewWrapper>
      <Stack gap="xs" my="sm" align="start">
        {photoId === undefined ? (
          <StoredPicture url={source} alt={alt} shape="whole" />
        ) : (
          <Loader />
        )}
        <TextInput
          w="100%"
          aria-label={i18n.t('Description of this picture')}
          placeholder={i18n.t('Image description for SEO')}
          maxLength={500}
          defaultValue={alt}
          onChange={({ target }) => updateAttributes({ alt: target.value })}
          onKeyDown={writeOn}
        />
        <Group gap="xs">
          <ReplaceButton disabled={photoId !== undefined} onFile={replace}>
            {i18n.t('Replace picture')}
          </ReplaceButton>
          <Button variant="default" onClick={remove}>
            {i18n.t('Remove picture')}
          </Button>
        </Group>
      </Stack>
    </NodeViewWrapper>
  );
}

/** Shows a picture from the device, so that one added offline appears in the text at once. */
export const PictureNode = Picture.extend({
  addNodeView: () => ReactNodeViewRenderer(PictureView),
});
