// Lets Node import the workspace's TypeScript as it is.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { root, swcOptions } from '#build/swc.js';
import { compiled } from './folders.js';

const { paths } = JSON.parse(readFileSync(join(root, 'tsconfig.base.json'))).compilerOptions;

export function resolve(specifier, context, next) {
  const [aliased] = paths[specifier] ?? [];
  if (aliased) return next(pathToFileURL(join(root, aliased)).href, context);
  if (!specifier.startsWith('.') || !context.parentURL.endsWith('.ts'))
    return next(specifier, context);
  const ending = ['.ts', '/index.ts'].find((one) =>
    existsSync(new URL(specifier + one, context.parentURL)),
  );
  return next(specifier + (ending ?? ''), context);
}

const { jsc } = swcOptions(false);
// In the bundle too, every module has the command's folder and file for its own.
const vars = {
  __dirname: 'process.env.HEARTH_BESIDE',
  __filename: `process.env.HEARTH_BESIDE + '/hearth.js'`,
};
const options = {
  jsc: {
    ...jsc,
    transform: { ...jsc.transform, optimizer: { simplify: false, globals: { vars } } },
    experimental: { keepImportAttributes: true },
  },
  sourceMaps: 'inline',
};

export async function load(url, context, next) {
  if (!url.endsWith('.ts')) return next(url, context);
  const filename = fileURLToPath(url);
  const text = readFileSync(filename, 'utf8');
  const kept = join(
    compiled,
    createHash('sha1')
      .update(JSON.stringify([filename, text, options]))
      .digest('hex'),
  );
  if (!existsSync(kept)) {
    // Or swc would unpack itself into a TMPDIR that a test watches.
    process.env.SWC_NATIVE_BINDING_CACHE ??= compiled;
    const { transformSync } = await import('@swc/core');
    // Another process may be at the same file.
    const draft = `${kept}.${crypto.randomUUID()}`;
    writeFileSync(draft, transformSync(text, { ...options, filename }).code);
    renameSync(draft, kept);
  }
  return { format: 'module', source: readFileSync(kept), shortCircuit: true };
}
