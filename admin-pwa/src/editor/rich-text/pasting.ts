import { escapeMarkup } from '@joinery/shared/html/escape';
import { withVideoLinks } from '@joinery/shared/html/video-links';
import { i18n } from '@joinery/shared/i18n/i18n';
import { Slice } from '@tiptap/pm/model';
import { Plugin } from '@tiptap/pm/state';
import { isInTable } from '@tiptap/pm/tables';
import type { EditorView } from '@tiptap/pm/view';
import { Extension } from '@tiptap/react';
import { cleanPaste, type CleanPaste } from './clean-paste.ts';

function lossesIn({ droppedPictures, droppedEmbeds }: CleanPaste): string[] {
  const pictures = i18n.t(
    '{count, plural, one {# pasted picture} other {# pasted pictures}} could not be kept. Add each with the picture button.',
    { count: droppedPictures },
  );
  const embeds = i18n.t(
    '{count, plural, one {# embedded player or page} other {# embedded players or pages}} could not be kept. Add a link to each instead.',
    { count: droppedEmbeds },
  );
  return [...(droppedPictures > 0 ? [pictures] : []), ...(droppedEmbeds > 0 ? [embeds] : [])];
}

/** Plain text with a video's code or no-break spaces goes the way of HTML, where both are mended. */
function pasteAsHtml(view: EditorView, clipboard: DataTransfer | null): boolean {
  if (!clipboard || clipboard.getData('text/html')) return false;
  const text = escapeMarkup(clipboard.getData('text/plain'));
  const linked = withVideoLinks(text);
  if (linked === text && !/[\u00a0\u202f]/.test(text)) return false;
  const lines = linked.split(/[\r\n]+/);
  return view.pasteHTML(lines.map((line) => `<p>${line}</p>`).join(''));
}

/** A table that comes with other words cannot fill cells, so it goes after the table, not into it. */
function pasteAfterTable(view: EditorView, { content }: Slice): boolean {
  const { state } = view;
  let tables = 0;
  content.descendants((node) => void (tables += Number(node.type.name === 'table')));
  const isOnlyCells = content.childCount === 1 && content.firstChild?.type.spec['tableRole'];
  if (!isInTable(state) || tables === 0 || isOnlyCells) return false;
  view.dispatch(state.tr.insert(state.selection.$from.after(1), content).scrollIntoView());
  return true;
}

/** A paragraph pasted into an empty one replaces it, and so keeps its own direction. */
function replacingEmptyParagraph(slice: Slice, { state }: EditorView): Slice {
  const { parent } = state.selection.$from;
  const first = slice.content.firstChild;
  const isReplacing = parent.content.size === 0 && first?.type === parent.type;
  return isReplacing && (first.attrs['dir'] || first.attrs['lang'])
    ? new Slice(slice.content, 0, slice.openEnd)
    : slice;
}

/** `warn` is told of whatever a paste had that could not be kept. */
export function pasting(warn: (message: string) => void): Extension {
  const props: Plugin['props'] = {
    transformPastedHTML(pasted, view) {
      const cleaned = cleanPaste(pasted, isInTable(view.state));
      for (const message of lossesIn(cleaned)) warn(message);
      return cleaned.html;
    },
    transformPasted: replacingEmptyParagraph,
    handlePaste: (view, { clipboardData }, slice) =>
      pasteAsHtml(view, clipboardData) || pasteAfterTable(view, slice),
  };
  return Extension.create({
    name: 'pasting',
    // Before the tables' own handling of a paste.
    priority: 200,
    addProseMirrorPlugins: () => [new Plugin({ props })],
  });
}
