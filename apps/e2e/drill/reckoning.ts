import { pdfText } from '@hearth/testing';
import { kinds } from './writes';

/** The records of these writes, by mark, in whichever database `query` asks. */
export async function recordsOf(writes, query) {
  const records = new Map(writes.map(({ mark }) => [mark, []]));
  for (const kind of kinds) {
    for (const record of await query(kind.saved)) records.get(record.mark)?.push(record);
  }
  return records;
}

/** Holds what families were told against what is in the database, the bucket and the mailboxes. */
export async function reckon({ query, servers: { mail, bucket } }, { writes, failures }) {
  const records = await recordsOf(writes, query);
  const files = await query('SELECT id, name, size FROM shared.files');
  const wrong = { lost: [], savedTwice: [], wrongMail: [], wrongPdf: [] };
  const counts = Object.fromEntries(
    kinds.map(({ name }) => [
      name,
      { sent: 0, acknowledged: 0, saved: 0, pdfs: 0, mails: 0, 'mails repeated': 0 },
    ]),
  );

  for (const { kind, mark, acknowledged } of writes) {
    const count = counts[kind.name];
    const [record, ...copies] = records.get(mark);
    count.sent++;
    if (acknowledged) count.acknowledged++;
    if (acknowledged && !record) wrong.lost.push(mark);
    if (copies.length > 0) wrong.savedTwice.push(mark);
    // A write whose answer was lost is owed its mail and PDF all the same.
    if (!record) continue;
    count.saved++;

    const about = new RegExp(`\\b${record.reference}\\b`);
    const delivered = mail.received.filter(({ subject }) => about.test(subject));
    const mails = new Set(delivered.map(({ messageId }) => messageId)).size;
    count.mails += mails;
    count['mails repeated'] += delivered.length - mails;
    if (mails !== record.mails) wrong.wrongMail.push(mark);

    let pdfs = 0;
    for (const { id, size } of files.filter(({ name }) => about.test(name))) {
      const bytes = await bucket.read(id);
      if (bytes?.length === size && pdfText(bytes).includes(mark)) pdfs++;
    }
    count.pdfs += pdfs;
    if (pdfs !== record.pdfs) wrong.wrongPdf.push(mark);
  }

  const told = {};
  for (const { status, detail = '' } of failures) {
    const answer = `${status} ${detail}`.trim();
    told[answer] = (told[answer] ?? 0) + 1;
  }
  return { wrong, counts, told };
}
