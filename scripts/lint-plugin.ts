// A lint rule of our own, because a selector in `no-restricted-syntax` cannot see comments.

interface ObjectNode {
  properties: { key?: { name?: string }; value?: { type: string; expressions?: unknown[] } }[];
}

interface Context {
  sourceCode: { getCommentsBefore: (node: ObjectNode) => { value: string }[] };
  report: (problem: { node: ObjectNode; message: string }) => void;
}

/** True of an object that has a written-out `id`, and only the keys that a descriptor may have. */
function isDescriptor({ properties }: ObjectNode): boolean {
  const id = properties.find(({ key }) => key?.name === 'id')?.value;
  return (
    (id?.type === 'Literal' || id?.expressions?.length === 0) &&
    properties.every(({ key }) => ['id', 'values', 'comment'].includes(key?.name ?? ''))
  );
}

const markedDescriptor = {
  create: ({ sourceCode, report }: Context) => ({
    ObjectExpression(node: ObjectNode): void {
      if (isDescriptor(node) && sourceCode.getCommentsBefore(node).at(-1)?.value.trim() !== 'i18n')
        report({ node, message: 'Put /*i18n*/ before this message, or it is not extracted.' });
    },
  }),
};

export default { meta: { name: 'joinery' }, rules: { 'marked-descriptor': markedDescriptor } };
