import { uploadLimit } from '@hearth/contracts';
import { Refusal } from '../api/client';

/** A file as a call's body. One past the limit is refused here, before a slow signal carries it. */
export function fileBody(file: File, limit = uploadLimit) {
  if (file.size > limit.bytes) throw new Refusal(413, limit.refusal);
  const form = new FormData();
  form.set('file', file);
  return { body: { file: file.name }, bodySerializer: () => form };
}
