// Brings each Spanish catalog in line with the English in the code. With --check, it only says what is amiss.
import { readFileSync, writeFileSync } from 'node:fs';
import { findEnglish } from '../spanish/catalogs.js';

const checking = process.argv.includes('--check');

function complain(fault) {
  console.error(fault);
  process.exitCode = 1;
}

const english = await findEnglish(complain);
const read = (path) => readFileSync(path, 'utf8');
const known = new Map(
  [...english.keys()]
    .flatMap((path) => Object.entries(JSON.parse(read(path))))
    .filter(([, spanish]) => spanish),
);

for (const [path, texts] of english) {
  const own = new Map(Object.entries(JSON.parse(read(path))));
  const entries = texts.map((text) => [text, own.get(text) || known.get(text) || '']);
  const json = `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`;
  if (!checking) writeFileSync(path, json);
  else if (json !== read(path)) complain(`${path} is out of date. Run: npm run spanish`);
  for (const [text, spanish] of entries)
    if (!spanish) complain(`${path} needs the Spanish of: ${text}`);
}
