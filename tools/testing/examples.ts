import { randomUUID } from 'node:crypto';
import { day } from './placing';

/** Letters that no other example has. */
export const unlike = () =>
  randomUUID()
    .replace(/\W/g, '')
    .replace(/\d/g, (digit) => 'ghijklmnop'[digit])
    .slice(0, 12);

/** A valid value for each required field. `lookups` are the agency's lists, and `upload` gives a file's id. */
export async function exampleOf(fields, { lookups, upload }) {
  const values = {
    text: ({ countyIn }) => (countyIn ? 'Reno' : unlike()),
    rich: () => `<p>${unlike()}</p>`,
    url: () => 'https://www.example.org/',
    email: () => `${unlike()}@family.example`,
    phone: () => '(316) 555-0142',
    zip: () => '67202',
    lastFour: () => '0142',
    date: () => day(-1),
    time: () => '00:00',
    money: () => 100,
    boolean: () => true,
    number: ({ min }) => Math.max(min, 1),
    choice: ({ options, served }) => (served ? 'KS' : options[0]),
    choices: ({ options, served }) => [served ? 'KS' : options[0]],
    lookup: ({ list }) => lookups[list][0].value,
    lookups: ({ list }) => [lookups[list][0].value],
    file: ({ only }) => upload(only),
    rows: async (field) => [await exampleOf(field.fields, { lookups, upload })],
  };
  const example = {};
  for (const [name, field] of Object.entries(fields))
    if (field.required) example[name] = await values[field.kind]?.(field);
  return example;
}
