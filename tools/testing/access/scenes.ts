// What the scenes of all services share.
import { randomUUID } from 'node:crypto';
import { allTopics } from '@hearth/domains';
import { statementLines, visitRecords } from '@hearth/forms-contract';
import { oldAgreements } from '@hearth/agreements-contract';
import { snakeCase } from 'change-case';
import sharp from 'sharp';
import { exampleOf } from '../examples';
import { day } from '../placing';
import { files } from '../files';

/** The body of a call that must succeed. */
export async function done(call) {
  const { status, body } = await call;
  if (status >= 300) throw new Error(`A scene could not be set: ${status} ${body.detail}`);
  return body;
}

export const fresh = (more) => ({ id: randomUUID(), ...more });

export const picture = () =>
  sharp({ create: { width: 8, height: 8, channels: 3, background: 'teal' } })
    .jpeg()
    .toBuffer();

/** `place` is the path under which `who` uploads. */
export const example = (fields, { lookups, who }, place) =>
  exampleOf(fields, {
    lookups,
    async upload(only) {
      const content = only === 'picture' ? await picture() : files.pdf;
      return (await done(who.upload(`${place}/files`, 'a file', content))).id;
    },
  });

export const sectionNamed = (wanted) =>
  [...allTopics, statementLines, oldAgreements, visitRecords].find(({ name }) => name === wanted);

/** Where no free text tells rows apart, an example would be a twin of the one before. */
export async function makeRoom({ sql }, { service, name, key, fields, ownForms }) {
  const isFreeText = ({ kind, required, countyIn }) => kind === 'text' && required && !countyIn;
  if (!ownForms && !key.some((one) => isFreeText(fields[one])))
    await sql(`DELETE FROM ${snakeCase(service)}.${snakeCase(name)}`);
}

/** For a path like /service/providers/ID/section, with or without an {id} after it. */
export async function newRow(context) {
  const [, place, name] = /^(.*)\/([\w-]+)(\/{id})?$/.exec(context.path);
  await makeRoom(context, sectionNamed(name));
  const body = fresh(await example(sectionNamed(name).fields, context, place));
  return { list: `${place}/${name}`, section: sectionNamed(name), body };
}

export async function changedRow(context) {
  const { list, section, body } = await newRow(context);
  await done(context.who.post(list, body));
  const ending = section.voidedBy ? { [section.voidedBy]: 'Twice' } : { endDate: day(0) };
  return { id: body.id, body: { version: 1, ...ending } };
}
