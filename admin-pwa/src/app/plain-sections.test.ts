import { expect, test, vi } from 'vitest';
import { sectionsFor } from './sections.ts';

vi.mock('../../../shared/src/content/types/index.ts', async (original) => ({
  ...(await original()),
  suppliers: {
    table: 'suppliers',
    name: { id: 'Supplier' },
    audience: 'visitors',
    section: 'suppliers',
    plainList: { title: { id: 'Suppliers' }, description: { id: 'Who we buy from.' } },
    fields: {},
  },
}));

const sectionOf = (role) => sectionsFor(role).find(({ path }) => path === 'suppliers');

test('a definition alone gives a plain list to the roles that write its table', () => {
  expect(['owner', 'sales', 'editor', 'photos'].filter(sectionOf)).toEqual(['owner', 'editor']);
  expect(sectionOf('owner')).toMatchObject({
    group: 'more',
    title: 'Suppliers',
    description: 'Who we buy from.',
  });
});
