// A photo that could not be uploaded gets an id of this device's, which is exchanged as its form goes out.
import { AUTHOR_HEADER, phrased, type FileSummary } from '@hearth/contracts';
import { answer, call, isRefusal, Refusal } from '../api/client';
import { fileBody } from '../files/file-body';
import { tell } from '../language/translate';
import { database, type HeldFile } from '../offline/database';
import { unsentOf } from './store';

/** A minute, and time for its bytes at 10 kB a second. */
const giveUpMs = (bytes: number) => 60_000 + Math.ceil(bytes / 10);
/** From when it is kept until its form names it. */
const GRACE_MS = 10_000;
/** A form that is still open may name an uploaded one by this device's id. */
const REMEMBERED_MS = 30 * 86_400_000;

export async function uploadFile(
  path: string,
  file: File,
  only: HeldFile['only'],
  options?: { headers?: Record<string, string>; signal?: AbortSignal },
) {
  const stored = await answer(call<FileSummary>('post', path, { ...fileBody(file), ...options }));
  // The server names a file by its content.
  if (only === 'picture' && !stored.name.endsWith('.jpg'))
    throw new Refusal(415, 'This is a document, or has several pages. Choose a photo.');
  if (only === 'pdf' && !stored.name.endsWith('.pdf')) throw new Refusal(415, 'Choose a PDF');
  return stored;
}

export async function holdFile(
  about: Pick<HeldFile, 'userId' | 'id' | 'path' | 'only'>,
  file: File,
): Promise<FileSummary> {
  // One past the limit is refused now.
  fileBody(file);
  const { name } = file;
  try {
    const bytes = await file.arrayBuffer();
    await (await database()).put('files', { ...about, name, bytes, keptAt: Date.now() });
  } catch {
    throw new Refusal(507, 'This device has no room for it. Attach it when you have a signal.');
  }
  return { id: about.id, name };
}

/** Where the database does not open, it has none. */
const filesOf = (userId: string) =>
  database()
    .then((db) => db.getAll('files', IDBKeyRange.bound([userId], [userId, []])))
    .catch(() => []);

async function upload(held: HeldFile): Promise<HeldFile> {
  const { bytes, ...rest } = held;
  if (!bytes) return held;
  const outcome = await uploadFile(held.path, new File([bytes], held.name), held.only, {
    headers: { [AUTHOR_HEADER]: held.userId },
    signal: AbortSignal.timeout(giveUpMs(bytes.byteLength)),
  }).then(
    ({ id }): HeldFile => ({ ...rest, name: '', storedId: id }),
    (error: unknown): HeldFile => {
      if (!(isRefusal(error, 413) || isRefusal(error, 415))) throw error;
      return { ...rest, refusal: tell(error) };
    },
  );
  await (await database()).put('files', outcome);
  return outcome;
}

/** Uploads the files of this device that a body names, and gives the body with the portal's ids for them. */
export async function withUploads(userId: string, body: object): Promise<object> {
  let json = JSON.stringify(body);
  for (const held of await filesOf(userId)) {
    if (!json.includes(held.id)) continue;
    const { storedId, name, refusal = '' } = await upload(held);
    if (!storedId)
      throw new Refusal(415, phrased('Remove {{name}}. {{refusal}}', { name, refusal }));
    json = json.replaceAll(held.id, storedId);
  }
  return JSON.parse(json) as object;
}

/** Removes a person's files that nothing unsent names or, with `all`, every one. */
export async function dropFiles(userId: string, all = false): Promise<void> {
  for (const { id, storedId, keptAt } of await filesOf(userId)) {
    const isRecent = Date.now() - keptAt < (storedId ? REMEMBERED_MS : GRACE_MS);
    if (all || !(isRecent || JSON.stringify(unsentOf(userId)).includes(id)))
      await (await database()).delete('files', [userId, id]);
  }
}
