import { randomUUID } from 'node:crypto';
import { files } from '../files';
import { caseworkers } from './people';

/** What every service that takes requests has alike. */
export const deskRules = [
  [/ \/[\w-]+\/sections\//, ['adminstaff', 'it', 'admin']],
  [/^POST .*{providerId}\/requests\/{id}\/read$/, ['foster']],
  [
    /^POST .*{providerId}\/(files|requests|requests\/{id}\/replies|.*\/messages)$/,
    [...caseworkers, 'foster'],
  ],
  [/^POST .*\/outcome$/, caseworkers],
];

export const upload = async (who, home) =>
  (await who.upload(`${home}/files`, 'a.pdf', files.pdf)).body.id;

/** Sends a request with an attachment to a service, and returns the home's path there. */
export async function addRequest({ foster, rows }, service, about) {
  const home = foster.home.replace('provider-records', service);
  const request = {
    ...about,
    id: randomUUID(),
    description: 'Hello',
    fileIds: [await upload(foster, home)],
  };
  rows[`${home}/requests`] = (await foster.post(`${home}/requests`, request)).body;
  return home;
}
