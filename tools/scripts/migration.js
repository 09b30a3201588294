// Writes a migration with the SQL by which the tables differ from the entities: migration.js DOMAIN NAME
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { pascalCase, snakeCase } from 'change-case';
import { addImport, addLast } from '../generators/source-edits.js';
import { withSource } from '../testing/source/with-source.js';
import { run, stop } from './shell.js';

const [domain, name = ''] = process.argv.slice(2);
const elsewhere = { gateway: 'apps/gateway/src', shared: 'libs/server/src/database' };
const folder = `${elsewhere[domain] ?? `apps/${domain}/api/src`}/migrations`;
const [path, index] = [`${folder}/${name}.ts`, `${folder}/index.ts`];
if (!existsSync(index) || !/^[a-z]+(-[a-z]+)*$/.test(name))
  stop('Name a domain, gateway or shared, and the migration: npm run migration forms paid-late');
if (existsSync(path)) stop(`${path} exists. Choose another name.`);

// With no demo, which cannot be seeded until the migration is there.
const { code, stdout, stderr } = await withSource(
  async ({ hearth, scratchFolder }) => {
    const DATA_DIR = scratchFolder();
    return hearth(['migrate', '--check'], { DATA_DIR }).finally(() =>
      rmSync(DATA_DIR, { recursive: true }),
    );
  },
  { demo: false },
);
// The first schema that a statement names is the one that it changes.
const statements = stdout
  .split('\n')
  .filter((line) => line.endsWith(';') && /"(\w+)"\./.exec(line)?.[1] === snakeCase(domain));
if (statements.length === 0)
  stop(
    `The tables of ${domain} need no change.\n${code === 0 ? '' : stdout.replace(/^Ran .*\n/gm, '') + stderr}`,
  );

const className = pascalCase(name);
writeFileSync(
  path,
  `import { SqlMigration } from '${domain === 'shared' ? '../sql-migration' : '@hearth/server/database'}';

export class ${className} extends SqlMigration {
  readonly name = '${className}${Date.now()}';
  protected readonly sql = \`
    ${statements.join('\n    ').replace(/[\\`]/g, '\\$&')}\`;
}
`,
);
const list = addLast('migrations', className)(readFileSync(index, 'utf8'));
writeFileSync(index, addImport(className, `./${name}`)(list));
run(`npx prettier --write --log-level=warn ${path} ${index}`);
console.log(`Wrote ${path}`);
