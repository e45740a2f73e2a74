import { Button, Loader, Stack, TextInput } from '@mantine/core';
import { Image } from '@tiptap/extension-image';
import { NodeViewWrapper, ReactNodeViewRenderer, type ReactNodeViewProps } from '@tiptap/react';
import { useEffect, type ReactNode } from 'react';
import { showFailure } from '../../feedback/show-failure.ts';
import { finishPhoto } from '../../photos/add-photo.ts';
import { pendingPhotoIds } from '../../photos/pending-photo.ts';
import { StoredPicture } from '../../photos/stored-picture.tsx';
import { useStore } from '../../store/use-store.ts';
import { asText } from '../fields/field.ts';

function PictureView({ node, updateAttributes, deleteNode }: ReactNodeViewProps): ReactNode {
  const store = useStore();
  const [source, alt] = [asText(node.attrs['src']), asText(node.attrs['alt'])];
  const [photoId] = pendingPhotoIds(source);

  useEffect(() => {
    if (photoId === undefined) return undefined;
    let isCurrent = true;
    finishPhoto(store, photoId).then(
      (src) => isCurrent && updateAttributes({ src }),
      (error: unknown) => isCurrent && showFailure('Upload failed', error) && deleteNode(),
    );
    return () => void (isCurrent = false);
  }, [store, photoId, updateAttributes, deleteNode]);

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
          aria-label="Description of this picture"
          placeholder="Image description for SEO"
          maxLength={500}
          defaultValue={alt}
          onChange={({ target }) => updateAttributes({ alt: target.value })}
        />
        <Button variant="default" onClick={deleteNode}>
          Remove picture
        </Button>
      </Stack>
    </NodeViewWrapper>
  );
}

/** Shows a picture from the device, so that one added offline appears in the text at once. */
export const PictureNode = Image.extend({ addNodeView: () => ReactNodeViewRenderer(PictureView) });
