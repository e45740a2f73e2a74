// Shows mixed Arabic and Latin text as the site will. These are decorations, so none of it is saved.
import { directionOf, figuresIn, flowInside } from '@joinery/shared/text/direction';
import { hasRightToLeft, type Flow } from '@joinery/shared/text/direction';
import type { Node } from '@tiptap/pm/model';
import { Plugin } from '@tiptap/pm/state';
import { Decoration, DecorationSet } from '@tiptap/pm/view';
import { Extension } from '@tiptap/react';

const listOrTable = /^(bulletList|orderedList|dl|table)$/;

/** A line break takes one character, as it takes one position. */
function textOf(node: Node): string {
  return node.textBetween(0, node.content.size, ' ', '\n');
}

function figureMarks(block: Node, start: number, { direction }: Flow): Decoration[] {
  const text = textOf(block);
  if (direction === 'ltr' && !hasRightToLeft(text)) return [];
  return figuresIn(text).map(([from, to]) =>
    Decoration.inline(start + from, start + to, {
      nodeName: 'bdo',
      dir: 'ltr',
      ...(block.content.cut(from, to).childCount > 1 && { class: 'piece' }),
    }),
  );
}

function decorationsIn(parent: Node, start: number, outer: Flow): Decoration[] {
  if (parent.isTextblock) return figureMarks(parent, start, outer);
  let next = start;
  return parent.children.flatMap((node) => {
    const from = next;
    next += node.nodeSize;
    const { dir } = node.attrs;
    const isListOrTable = listOrTable.test(node.type.name);
    const isRow = node.type.name === 'tableRow' && !dir;
    const flow = isRow
      ? outer
      : flowInside(outer, { dir, isListOrTable, text: () => textOf(node) });
    const isTurned = dir === 'auto' || flow.direction !== outer.direction;
    const own = isTurned ? [Decoration.node(from, next, { dir: flow.direction })] : [];
    return own.concat(decorationsIn(node, from + 1, flow));
  });
}

function layoutOf(doc: Node, isArabic: boolean): { dir: string; decorations: DecorationSet } {
  const direction = isArabic ? 'rtl' : (directionOf(textOf(doc)) ?? 'ltr');
  const decorations = decorationsIn(doc, 0, { direction, isFixed: isArabic });
  return { dir: direction, decorations: DecorationSet.create(doc, decorations) };
}

/** A translation runs from the right throughout, so a line does not jump as "MDF" is typed. */
export const directions = Extension.create({
  name: 'directions',
  addOptions: () => ({ isArabic: false }),
  addProseMirrorPlugins() {
    const { isArabic } = this.options;
    const plugin: Plugin<ReturnType<typeof layoutOf>> = new Plugin({
      state: {
        init: (_config, { doc }) => layoutOf(doc, isArabic),
        apply: ({ doc, docChanged }, layout) => (docChanged ? layoutOf(doc, isArabic) : layout),
      },
      props: {
        attributes: (state) => ({ dir: plugin.getState(state)?.dir ?? 'ltr' }),
        decorations: (state) => plugin.getState(state)?.decorations,
      },
    });
    return [plugin];
  },
});
