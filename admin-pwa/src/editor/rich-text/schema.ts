// Makes the editor's schema from the list of markup that the site allows.
import { commonAttributes, type AllowedTag } from '@joinery/shared/html/allowed-markup';
import { Image } from '@tiptap/extension-image';
import { Extension, Mark, Node, type AnyExtension, type NodeConfig } from '@tiptap/react';
import { StarterKit } from '@tiptap/starter-kit';
import { captionNode, tableExtensions } from './tables.ts';

/** A `div` or a `span` means nothing on the site unless it has a direction or a language. */
function selectorOf(tag: AllowedTag): string {
  const isBare = tag === 'div' || tag === 'span';
  return isBare ? commonAttributes.map((name) => `${tag}[${name}]`).join() : tag;
}

function mark(tag: AllowedTag, style?: string): AnyExtension {
  return Mark.create({
    name: tag,
    // These have no button to turn them off, so typing after one is outside it.
    inclusive: false,
    parseHTML: () => [{ tag: selectorOf(tag) }, ...(style ? [{ style }] : [])],
    renderHTML: ({ HTMLAttributes }) => [tag, HTMLAttributes, 0],
  });
}

function node(tag: AllowedTag, shape: Partial<NodeConfig>): AnyExtension {
  return Node.create({
    name: tag,
    defining: true,
    ...shape,
    parseHTML: () => [{ tag: selectorOf(tag), preserveWhitespace: tag === 'pre' && 'full' }],
    renderHTML: ({ HTMLAttributes }) => [tag, HTMLAttributes, 0],
  });
}

/** A picture is a block, which cannot carry the link mark. It holds its link's address itself. */
export const Picture = Image.extend({
  addAttributes() {
    const href = {
      default: null,
      parseHTML: (image: HTMLElement) => image.closest('a')?.getAttribute('href'),
    };
    return { ...this.parent?.(), href };
  },
  renderHTML: ({ HTMLAttributes: { href, ...image } }) =>
    href ? ['a', { href }, ['img', image]] : ['img', image],
});

/**
 * What holds each tag: an extension made here, or the name of one of Tiptap's. A tag that is added to
 * the site's list does not compile until it has a line here.
 */
// prettier-ignore
const holders: Record<AllowedTag, AnyExtension | string> = {
  p: 'paragraph', blockquote: 'blockquote', hr: 'horizontalRule', br: 'hardBreak',
  h2: 'heading', h3: 'heading', h4: 'heading', h5: 'heading', h6: 'heading',
  ul: 'bulletList', ol: 'orderedList', li: 'listItem', img: 'image', a: 'link',
  b: 'bold', strong: 'bold', i: 'italic', em: 'italic', u: 'underline', s: 'strike',
  table: 'table', thead: 'tableRow', tbody: 'tableRow', tfoot: 'tableRow', tr: 'tableRow',
  th: 'tableHeader', td: 'tableCell', caption: captionNode,
  div: node('div', { group: 'block', content: 'block+' }),
  pre: node('pre', { group: 'block', content: 'text*', code: true }),
  figure: node('figure', { group: 'block', content: '(block | figcaption)+' }),
  figcaption: node('figcaption', { content: 'inline*' }),
  dl: node('dl', { group: 'block', content: '(dt | dd)+' }),
  dt: node('dt', { content: 'inline*' }),
  dd: node('dd', { content: 'block+' }),
  span: mark('span'),
  small: mark('small'),
  code: mark('code'),
  // Google Docs writes these two as styles.
  sub: mark('sub', 'vertical-align=sub'),
  sup: mark('sup', 'vertical-align=super'),
};

const common = Extension.create({
  name: 'commonAttributes',
  addGlobalAttributes: () => [
    {
      types: [
        ...new Set(Object.values(holders).map((one) => (typeof one === 'string' ? one : one.name))),
      ],
      attributes: Object.fromEntries(
        commonAttributes.map((name) => [
          name,
          {
            default: null,
            // A new paragraph may be in another language.
            keepOnSplit: false,
            parseHTML: (element: HTMLElement) =>
              (name === 'dir' ? element.dir : element.getAttribute(name)) || null,
          },
        ]),
      ),
    },
  ],
});

/** All but links and pictures, which the editor adds along with their controls. */
export const schemaExtensions = [
  StarterKit.configure({ link: false, code: false, codeBlock: false }),
  ...tableExtensions,
  ...Object.values(holders).filter((holder) => typeof holder !== 'string'),
  common,
];
