import { fixupConfigRules } from '@eslint/compat';
import nx from '@nx/eslint-plugin';
import prettier from 'eslint-config-prettier';

const only = (sourceTag, ...onlyDependOnLibsWithTags) => ({ sourceTag, onlyDependOnLibsWithTags });

const SERVER_PACKAGES = ['@nestjs/*', 'typeorm', 'kysely', 'pg'];

const boundaries = {
  allow: ['#build/**'],
  // The kit's further entries are loaded on demand, beside the core that is always there.
  checkDynamicDependenciesExceptions: ['@hearth/web/**', '@hearth/domains'],
  depConstraints: [
    only('type:lib', 'type:lib'),
    only('type:contract', 'type:lib', 'type:contract'),
    only('type:domains', 'type:lib', 'type:contract'),
    only('type:app', 'type:lib', 'type:contract'),
    // The shell, the gateway and the worker serve all domains, and may know them all.
    only('type:host', 'type:lib', 'type:contract', 'type:domains'),
    only('type:cli', 'type:lib', 'type:contract', 'type:domains', 'type:app', 'type:host'),
    only('type:test', '*'),
    only('side:both', 'side:both'),
    { ...only('side:web', 'side:web', 'side:both'), bannedExternalImports: SERVER_PACKAGES },
    only('side:server', 'side:server', 'side:both'),
  ],
};

const refusing = (files, group, message) => ({
  files,
  rules: {
    'no-restricted-imports': ['error', { patterns: [{ group, message, allowTypeImports: true }] }],
  },
});

export default [
  { ignores: ['dist', 'tmp', '.nx', 'hearth-data', 'hearth-demo', '**/*.generated.d.ts'] },
  ...nx.configs['flat/base'],
  ...nx.configs['flat/typescript'],
  ...nx.configs['flat/javascript'],
  // Some of the preset's plugins still call what ESLint 10 removed.
  ...fixupConfigRules(nx.configs['flat/react']),
  prettier,
  {
    rules: {
      '@nx/enforce-module-boundaries': ['error', boundaries],
      '@typescript-eslint/no-explicit-any': 'error',
      // An app adds its operations to the kit's by such an interface.
      '@typescript-eslint/no-empty-interface': 'off',
      '@typescript-eslint/no-empty-object-type': [
        'error',
        { allowInterfaces: 'with-single-extends' },
      ],
      '@typescript-eslint/no-non-null-assertion': 'error',
    },
  },
  {
    // A test may use the helpers, and any domain's sections as its examples.
    files: ['**/*.test.{ts,tsx}'],
    rules: {
      '@nx/enforce-module-boundaries': [
        'error',
        {
          ...boundaries,
          allow: [...boundaries.allow, '^@hearth/(testing|domains|[a-z-]+-contract)'],
        },
      ],
    },
  },
  refusing(
    ['apps/*/web/src/**'],
    [
      '@mui/*',
      '@emotion/*',
      '@tanstack/*',
      'react-dom',
      'react-router',
      'react-hook-form',
      'i18next',
    ],
    'A remote takes this from @hearth/web, or it would bring a second copy.',
  ),
  {
    files: ['apps/*/web/src/**', 'apps/shell/src/**', 'libs/web/src/**'],
    ignores: ['libs/web/src/language/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: `ImportDeclaration[source.value='@hearth/contracts'] [imported.name=/^format(Day|Time)$/], Literal[value='en-US']`,
          message:
            "This writes dates in English. Those of @hearth/web follow the reader's language.",
        },
        {
          selector: `:matches(Property[key.name=/^(bgcolor|background|fill|stroke|border|outline|.*[cC]olor|.*Shadow)/], JSXAttribute[name.name=/^(color|fill|stroke)$/]) Literal[value=/#[0-9a-f]{3}|(rgb|hsl)a?\\(|\\b(white|black|gr[ae]y)\\b/i]`,
          message: 'This color would not follow dark mode. Name one of the theme, or a tone.',
        },
      ],
    },
  },
  refusing(
    ['libs/contracts/**/!(*.test).ts', 'apps/*/contract/**', 'apps/domains/src/!(*.test).ts'],
    ['@nestjs/*', '@mui/*', 'react', 'typeorm', 'node:*'],
    'Contracts run in the browser and on the server, with no framework.',
  ),
];
