import '@mantine/tiptap/styles.layer.css';
import { i18n } from '@joinery/shared/i18n/i18n';
import type { Bucket } from '@joinery/shared/photos/photo-kinds';
import { notifications } from '@mantine/notifications';
import { RichTextEditor } from '@mantine/tiptap';
import { IconCameraPlus, IconLibraryPhoto } from '@tabler/icons-react';
import { useEditor, type Editor } from '@tiptap/react';
import { useRef, useState, type ReactNode } from 'react';
import { useStore } from '../../data/store/use-store.ts';
import { choosePhoto } from '../photos/add-photo.ts';
import { PhotoFileInput } from '../photos/file-input.tsx';
import { pendingValue } from '../photos/pending-photo.ts';
import { chooseFromLibrary } from '../photos/photo-library.tsx';
import { directions } from './directions.ts';
import { LinkMark } from './link-mark.ts';
import { pasting } from './pasting.ts';
import { PictureNode } from './picture-node.tsx';
import { highlight } from './highlight.ts';
import classes from './rich-text.module.css';
import { schemaExtensions } from './schema.ts';
import { forEditor, forStorage } from './stored-html.ts';

const toolbarLabels = {
  boldControlLabel: i18n.t('Bold'),
  italicControlLabel: i18n.t('Italic'),
  h2ControlLabel: i18n.t('Heading 2'),
  h3ControlLabel: i18n.t('Heading 3'),
  bulletListControlLabel: i18n.t('Bullet list'),
  orderedListControlLabel: i18n.t('Ordered list'),
  linkControlLabel: i18n.t('Link'),
  unlinkControlLabel: i18n.t('Remove link'),
  undoControlLabel: i18n.t('Undo'),
  redoControlLabel: i18n.t('Redo'),
  linkEditorInputLabel: i18n.t('Enter URL'),
  linkEditorExternalLink: i18n.t('Open link in a new tab'),
  linkEditorInternalLink: i18n.t('Open link in the same tab'),
  linkEditorSave: i18n.t('Save'),
};

interface VisualEditorProps {
  label: string;
  bucket: Bucket;
  initialHtml: string;
  isArabic?: boolean;
  /** What Content Review found in this text. */
  passage: string | null;
  onChange: (html: string) => void;
}

const dialogHeaderHeight = 76;

const extensions = [
  ...schemaExtensions,
  LinkMark,
  PictureNode,
  pasting((message) => notifications.show({ color: 'yellow', message })),
];

function insertPictures(view: Editor['view'], pictures: { src: string; alt?: string }[]): void {
  if (pictures.length === 0) return;
  const { schema, selection, tr: change } = view.state;
  // After the selection, so that a picture never replaces words.
  view.dispatch(
    change
      .insert(
        selection.to,
        pictures.map((attributes) => schema.node('image', attributes)),
      )
      .scrollIntoView(),
  );
}

export function VisualEditor({
  label,
  bucket,
  initialHtml,
  isArabic = false,
  passage,
  onChange,
}: VisualEditorProps): ReactNode {
  const store = useStore();
  const fileInput = useRef<HTMLInputElement>(null);
  const [content] = useState(() => forEditor(initialHtml));
  const [allExtensions] = useState(() => [
    ...extensions,
    directions.configure({ isArabic }),
    ...(passage ? [highlight(passage)] : []),
  ]);
  const lastHtml = useRef('');

  function addFiles(view: Editor['view'], files: File[]): boolean {
    insertPictures(
      view,
      files.map((file) => ({ src: pendingValue(choosePhoto(file, bucket)) })),
    );
    return files.length > 0;
  }

  const editor: Editor = useEditor({
    extensions: allExtensions,
    content,
    editorProps: {
      attributes: {
        role: 'textbox',
        'aria-label': label,
        'aria-multiline': 'true',
        ...(isArabic && { lang: 'ar' }),
      },
      // Word also puts a picture of the copied text on the clipboard, so text wins over files.
      handlePaste: (view, { clipboardData }) =>
        !clipboardData?.getData('text/plain') && addFiles(view, [...(clipboardData?.files ?? [])]),
      handleDrop: (view, { dataTransfer }) => addFiles(view, [...(dataTransfer?.files ?? [])]),
    },
    onMount: ({ editor: mounted }) => void (lastHtml.current = forStorage(mounted.getHTML())),
    // Stored text is left exactly as it was until the person changes it.
    onUpdate({ editor: updated }) {
      const html = forStorage(updated.getHTML());
      if (html !== lastHtml.current) onChange(html);
      lastHtml.current = html;
    },
  });

  return (
    <RichTextEditor editor={editor} labels={toolbarLabels} variant="subtle" classNames={classes}>
      <RichTextEditor.Toolbar sticky stickyOffset={dialogHeaderHeight}>
        <RichTextEditor.Bold />
        <RichTextEditor.Italic />
        <RichTextEditor.H2 />
        <RichTextEditor.H3 />
        <RichTextEditor.BulletList />
        <RichTextEditor.OrderedList />
        <RichTextEditor.Link />
        <RichTextEditor.Unlink />
        <RichTextEditor.Control
          aria-label={i18n.t('Add a picture')}
          title={i18n.t('Add a picture')}
          onClick={() => fileInput.current?.click()}
        >
          <IconCameraPlus />
        </RichTextEditor.Control>
        <RichTextEditor.Control
          aria-label={i18n.t('Insert an existing photo')}
          title={i18n.t('Insert an existing photo')}
          onClick={() =>
            chooseFromLibrary(store, ({ url, alt, arabicAlt }) =>
              insertPictures(editor.view, [{ src: url, alt: (isArabic && arabicAlt) || alt }]),
            )
          }
        >
          <IconLibraryPhoto />
        </RichTextEditor.Control>
        <RichTextEditor.Undo />
        <RichTextEditor.Redo />
      </RichTextEditor.Toolbar>
      <RichTextEditor.Content />
      <PhotoFileInput
        ref={fileInput}
        hidden
        multiple
        onFiles={(files) => addFiles(editor.view, files)}
      />
    </RichTextEditor>
  );
}
