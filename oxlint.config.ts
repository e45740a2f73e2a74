// The linter's rules, and with them who may import what. `docs/architecture.md` draws the layers.
import { defineConfig, type OxlintOverride } from 'oxlint';

interface Ban {
  message: string;
  group?: string[];
  regex?: string;
  allowTypeImports?: boolean;
}

/** Each list is one layer, lowest first. A folder imports from its own layer and those below. */
const layers = {
  'shared/src': [
    ['text', 'html', 'i18n', 'photos', 'routes'],
    ['content'],
    ['sync', 'sales', 'staff'],
    ['site', 'backup'],
    ['review', 'sample'],
  ],
  'admin-pwa/src': [['ui'], ['data'], ['editor'], ['features'], ['sections'], ['app']],
};

function layerBans(root: keyof typeof layers, folder: string): Ban[] {
  const above = layers[root]
    .slice(layers[root].findIndex((layer) => layer.includes(folder)) + 1)
    .flat();
  const message = `${folder}/ cannot import from the layers above it: ${above.join(', ')}.`;
  return above.length > 0 ? [{ regex: `^(\\.\\./)+(${above.join('|')})/`, message }] : [];
}

function onlyWorkspaces(...allowed: string[]): Ban[] {
  const message = `This folder may import only these parts of ours: ${allowed.join(', ') || 'none'}.`;
  const exceptions = allowed.flatMap((name) => [
    `!@joinery/${name.split('/')[0]}`,
    `!@joinery/${name}`,
    `!@joinery/${name}/**`,
  ]);
  return [
    { group: ['@joinery/**', ...exceptions], message },
    {
      regex: '^(\\.\\./)+(admin-pwa|scripts|supabase|site/(views|client|publish|serve|styles))/',
      message,
    },
  ];
}

/** The last override that matches a file replaces the earlier ones, so each lists all its bans. */
function ban(files: string, ...patterns: Ban[]): OxlintOverride {
  return { files: [files], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

const noSupabase = { group: ['@supabase/**'], message: 'Only data/backend/ talks to Supabase.' };
const noReact = {
  group: ['react', 'react-*', 'dexie-react-hooks', '@mantine/**', '**/*.tsx', '**/use-*'],
  message: 'Sync and its transport never touch React.',
};

function banInAdmin(path: string, ...bans: Ban[]): OxlintOverride {
  const [folder = ''] = path.split('/');
  return ban(`admin-pwa/src/${path}`, ...layerBans('admin-pwa/src', folder), ...bans);
}

const onlyShared = onlyWorkspaces('shared');

const importRules = [
  ...layers['shared/src'].flat().map((folder) =>
    ban(`shared/src/${folder}/**`, ...layerBans('shared/src', folder), ...onlyWorkspaces(), {
      group: ['@supabase/**', 'react', 'react-*', 'node:*'],
      message: 'shared is pure: it has no React and no I/O.',
    }),
  ),
  ban('{site,supabase}/**', ...onlyShared),
  ban('site/views/**', ...onlyShared, {
    group: [
      '**/publish/**',
      '**/serve/**',
      '**/client/**',
      '@supabase/**',
      'vike',
      'vike/**',
      'node:*',
    ],
    message: 'A view is pure: a page model in, markup out.',
  }),
  ...layers['admin-pwa/src']
    .flat()
    .map((folder) => banInAdmin(`${folder}/**`, ...onlyShared, noSupabase)),
  banInAdmin('data/sync/**', ...onlyShared, noSupabase, noReact),
  banInAdmin('data/backend/**', ...onlyShared, noReact),
  banInAdmin(
    'features/preview/**',
    ...onlyWorkspaces('shared', 'site/views', 'site/styles', 'site/client'),
    noSupabase,
  ),
  banInAdmin(
    'sections/**',
    ...onlyShared,
    noSupabase,
    {
      regex: '/data/(backend|sync)/',
      message: 'A section reads and writes only through the editor and the store.',
    },
    { regex: '^\\.\\./[^.]|/sections/', message: 'No section imports another.' },
  ),
  ban('admin-pwa/src/**/*.worker.ts', ...onlyShared, noSupabase, {
    group: ['dexie', '**/store/database.ts'],
    allowTypeImports: true,
    message: 'A worker that has the database open can freeze the admin in WebKit.',
  }),
];

/** Props and properties whose value is shown to people. */
const shownName =
  '/^(alt|aria-label|description|error|heading|label|message|note|placeholder|question|title)$/';
const shownPlace = `:matches(${[
  `JSXAttribute[name.name=${shownName}]`,
  `JSXAttribute[name.name=${shownName}] > JSXExpressionContainer`,
  ':matches(JSXElement, JSXFragment) > JSXExpressionContainer',
  // In a content type's definition, `title` names a column.
  `Property[key.name=${shownName}][key.name!="title"]`,
].join(', ')})`;
const loneWord = 'Literal[raw=/^.[a-z]+.$/i][value=type(string)]:not(.key)';

/** Text that people read must be a message. `docs/architecture.md` says how to write one. */
const messageRules: OxlintOverride = {
  files: ['{admin-pwa,shared}/src/**', 'site/{views,client}/**', 'supabase/functions/**'],
  excludeFiles: ['**/*.test.*'],
  rules: {
    'lingui/no-unlocalized-strings': [
      'error',
      {
        // Text has a word that starts with a capital and goes on in lower case, or two words in a row.
        ignore: [
          String.raw`^(?![^]*((^|[\s“(])[A-Z][a-z]+(?![\w-]*[A-Z\d_])|[a-z]{2}[,.:]? [a-z]{2}))`,
        ],
        ignoreNames: ['@type', 'authorization', 'id', 'className', 'rel'],
        // A `TypeError` reports a mistake in the code.
        ignoreFunctions: [
          'i18n.t',
          '*.i18n.t',
          'console.*',
          'TypeError',
          'matchMedia',
          'warn',
          '*.querySelector',
          '*.querySelectorAll',
          '*.stores',
        ],
      },
    ],
    'joinery/marked-descriptor': 'error',
    // Lingui's rule takes a lone word such as "none" for an identifier. These catch it where shown.
    'eslint-js/no-restricted-syntax': [
      'error',
      ...[
        'JSXText[value=/[a-z]/i]',
        `${shownPlace} > ${loneWord}`,
        `${shownPlace} > :matches(ConditionalExpression, LogicalExpression) > ${loneWord}`,
        'TemplateLiteral[expressions.length=1]:not(JSXAttribute[name.name="className"] *) > TemplateElement[value.raw=/^( [a-z]+|[a-z]+ )$/]',
      ].map((selector) => ({ selector, message: 'Make this text a message, with i18n.t.' })),
    ],
  },
};

export default defineConfig({
  jsPlugins: [
    'eslint-plugin-lingui',
    { name: 'eslint-js', specifier: 'oxlint-plugin-eslint' },
    './scripts/lint-plugin.ts',
  ],
  plugins: ['typescript', 'unicorn', 'oxc', 'import', 'react', 'jsx-a11y'],
  categories: { correctness: 'error', suspicious: 'error' },
  options: { reportUnusedDisableDirectives: 'error' },
  rules: {
    eqeqeq: 'error',
    'no-underscore-dangle': 'off',
    'import/no-cycle': 'error',
    'import/no-unassigned-import': 'off',
    'jsx-a11y/prefer-tag-over-role': 'off',
    'react/no-unstable-nested-components': ['error', { allowAsProps: true }],
    'react/react-in-jsx-scope': 'off',
    'react/rules-of-hooks': 'error',
    'react/no-array-index-key': 'error',
    'typescript/consistent-return': 'off',
    'typescript/explicit-function-return-type': ['error', { allowExpressions: true }],
    'typescript/no-explicit-any': 'error',
    'typescript/no-misused-promises': 'error',
    'typescript/no-non-null-assertion': 'error',
    'typescript/switch-exhaustiveness-check': 'error',
    'unicorn/consistent-function-scoping': 'off',
  },
  overrides: [
    ...importRules,
    messageRules,
    {
      files: ['shared/**'],
      rules: {
        'no-restricted-globals': ['error', 'fetch', 'document', 'window', 'process', 'indexedDB'],
      },
    },
    {
      files: ['tests/**', '**/*.test.ts'],
      plugins: ['typescript', 'unicorn', 'oxc', 'import'],
      rules: {
        'no-empty-pattern': 'off',
        'no-restricted-imports': 'off',
        'react/rules-of-hooks': 'off',
        'typescript/explicit-function-return-type': 'off',
        'typescript/require-array-sort-compare': 'off',
        'typescript/restrict-template-expressions': 'off',
      },
    },
  ],
});
