import { extname } from 'node:path';
import { phrased, type Words } from '@hearth/contracts';
import { fileTypeFromBuffer } from 'file-type';
import { refuseFile } from '../http/problem';
import { Thread, type Terms } from '../platform/thread';
import { Turns } from '../platform/turns';
import type { Spool } from './spool';
import type * as UploadTasks from './upload-tasks';

export interface FileType {
  ext: string;
  mime: string;
}

export const PDF = { ext: 'pdf', mime: 'application/pdf' };

/** A damaged compound file can send its reader round in circles. */
const compoundThread = new Thread<typeof UploadTasks>('upload-thread', {
  memoryMb: 256,
  idleMs: 15_000,
  taskMs: 20_000,
});

export const damaged = () =>
  refuseFile(
    'This file is damaged or was not saved whole. Save it again, or take a new photo.',
    415,
  );

// eslint-disable-next-line no-control-regex -- Control bytes are what it looks for.
const NEVER_IN_TEXT = /[\0-\x06\x0E-\x19]/;

/** Text has no mark to be known by, unless it is UTF-16. */
const isText = (bytes: string) => /^(\xFF\xFE|\xFE\xFF)/.test(bytes) || !NEVER_IN_TEXT.test(bytes);

/** A reader begins at the root, which a PDF names at its end or, with its whole length, at its start. */
function isCutShort(pdf: Buffer, head: string): boolean {
  const [, length = 0] = /\/Linearized\b[^>]*?\/L\s+(\d+)/.exec(head) ?? [];
  const ends = pdf.includes('%%EOF', Math.max(0, pdf.length - 2048));
  return !pdf.includes('/Root') || (pdf.length < Number(length) && !ends);
}

const compoundTypes: [RegExp, string, string?][] = [
  [/^EncryptedPackage$/, 'encrypted'],
  [/^Macros\//, 'docm'],
  [/^_VBA_PROJECT_CUR\//, 'xlsm'],
  [/^WordDocument$/, 'doc', 'application/msword'],
  [/^(Workbook|Book)$/i, 'xls', 'application/vnd.ms-excel'],
  [/^PowerPoint Document$/, 'ppt'],
  [/^__properties_version1\.0$/, 'msg'],
];

async function compoundType(bytes: Buffer, signal?: AbortSignal): Promise<FileType | undefined> {
  const paths = await compoundThread.run('listCompound', bytes, { signal }).catch(() => {
    signal?.throwIfAborted();
    throw damaged();
  });
  const [, ext, mime = ''] =
    compoundTypes.find(([mark]) => paths.some((path) => mark.test(path))) ?? [];
  return ext ? { ext, mime } : undefined;
}

async function typeOf(bytes: Buffer, name: string): Promise<FileType | undefined> {
  if (bytes.length === 0) throw refuseFile('This file is empty. Save it again.', 415);
  const named = extname(name).slice(1).toLowerCase();
  const head = bytes.toString('latin1', 0, 8192);
  // Before the marks, since a note that begins "BMI" or "GIFT" has that of a picture.
  if (named === 'txt' && !/^(%PDF-|\{\\rtf)/.test(head) && isText(head))
    return { ext: 'txt', mime: 'text/plain' };
  const type = await fileTypeFromBuffer(bytes).catch(() => Promise.reject(damaged()));
  if (type?.ext === 'zip' && /^(docx|xlsx|odt|ods)$/.test(named)) throw damaged();
  if (type?.ext === 'apng') return { ...type, ext: 'png' };
  if (type?.ext === 'zip' && /^(pages|numbers|key)$/.test(named)) return { ...type, ext: named };
  if (type && type.ext !== 'pdf') return type;
  // Readers look this far for a PDF's header, and scanners and web sites put things before it.
  if (type || /%PDF-\d/.test(head.slice(0, 1024 + 6))) {
    if (isCutShort(bytes, head)) throw damaged();
    return PDF;
  }
  if (/^(csv|tsv|eml)$/.test(named) && isText(head)) return { ext: named, mime: 'text/plain' };
  return /<(!doctype html|html)/i.test(head) ? { ext: 'html', mime: 'text/html' } : undefined;
}

/** One file at a time is in memory. A compound file can take long, so the others do not wait behind it. */
const lanes = { any: new Turns(), compound: new Turns() };

/** What a file is, by its content. Only plain text must also be named as such. */
export async function identify(upload: Spool, name: string, { party = '', signal }: Terms) {
  const type = await lanes.any.take(party, async () => typeOf(await upload.read(), name), signal);
  if (type?.ext !== 'cfb') return type;
  return lanes.compound.take(party, async () => compoundType(await upload.read(), signal), signal);
}

const causes: [RegExp, string][] = [
  [/^encrypted /, 'This document is locked with a password. Save a copy without one.'],
  [/^(do[ct]m|xl[st]m) /, 'This document has macros. Save it as a PDF, or without them.'],
  [/^html /, 'This file is a web page, whatever its name says. Open it and print it as a PDF.'],
  [/^(exe|elf|macho|apk|jar) /, 'This file is a program, whatever its name says.'],
  [/^(zip|rar|7z|gz|tar)/, 'This file is a ZIP or other package. Attach what is in it, or a PDF.'],
  [/ (video|audio)\//, 'This file is a video or a recording. Attach a photo or a document.'],
];

/** Why a file is taken nowhere in the portal. */
export function whyNot(type: FileType | undefined): Words {
  if (!type)
    return 'This file is not a PDF, a photo, a scan or a document, whatever its name says.';
  return (
    causes.find(([kind]) => kind.test(`${type.ext} ${type.mime}`))?.[1] ??
    phrased(
      'This is a .{{type}} file, which the portal does not take. Save it as a PDF or a JPEG.',
      {
        type: type.ext,
      },
    )
  );
}
