import { Plugin } from '@tiptap/pm/state';
import { Decoration, DecorationSet } from '@tiptap/pm/view';
import type { Node } from '@tiptap/pm/model';
import { Extension } from '@tiptap/react';

const marked = { 'data-highlighted': '' };

function highlightsIn(text: Node, passage: string): Decoration[] {
  const found: Decoration[] = [];
  text.descendants((node, at) => {
    const end = at + node.nodeSize;
    if (node.attrs['src'] === passage) found.push(Decoration.node(at, end, marked));
    if (node.marks.some(({ attrs }) => String(attrs['href'] ?? '').includes(passage)))
      found.push(Decoration.inline(at, end, marked));
    if (!node.isTextblock) return;
    // A line break counts as one character, so that offsets in the words are positions.
    const words = node.textBetween(0, node.content.size, undefined, '\n');
    for (
      let index = words.indexOf(passage);
      index >= 0;
      index = words.indexOf(passage, index + passage.length)
    )
      found.push(Decoration.inline(at + 1 + index, at + 1 + index + passage.length, marked));
  });
  return found;
}

/**
 * Highlights these words, or the link or picture with this address, until they are put right, and
 * scrolls to the first. The highlight is not part of the text, and is never saved.
 */
export function highlight(passage: string): Extension {
  return Extension.create({
    name: 'highlight',
    addProseMirrorPlugins: () => [
      new Plugin({
        props: { decorations: ({ doc }) => DecorationSet.create(doc, highlightsIn(doc, passage)) },
      }),
    ],
    onCreate() {
      this.editor.view.dom.querySelector('[data-highlighted]')?.scrollIntoView({ block: 'center' });
    },
  });
}
