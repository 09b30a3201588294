import { pdfText } from '@hearth/testing';
import { kinds } from './writes';

/** The records of these writes, by mark, in whichever database `query` asks. */
export async function recordsOf(writes, query) {
  const records = new Map(writes.map(({ mark }) => [mark, []]));
  for (const sql of Object.values(kinds)) {
    for (const record of await query(sql)) records.get(record.mark)?.push(record);
  }
  return records;
}

const REFERENCE = /\b[A-Z]+-\d+\b/g;
const ID_OR_MARK = /[\da-f]{8}-[\da-f-]{27}|drill\d+/g;

/** Things by the references in their titles, and by the ids and marks in all their words. */
function byReference(things, wordsOf) {
  const found = new Map();
  for (const thing of things) {
    const [title, ...more] = wordsOf(thing);
    const named = [title.match(REFERENCE), [title, ...more].join().match(ID_OR_MARK)];
    for (const one of new Set(named.flatMap((some) => some ?? [])))
      found.set(one, [...(found.get(one) ?? []), thing]);
  }
  return (reference) => found.get(reference) ?? [];
}

/** Holds what people were told against what is in the database, the bucket and the mailboxes. */
export async function reckon({ query, servers: { mail, bucket } }, { writes, failures }) {
  const records = await recordsOf(writes, query);
  const filesOf = byReference(
    await query('SELECT id, name, size FROM shared.files'),
    ({ name }) => [name],
  );
  const mailsOf = byReference(mail.received, ({ subject, text }) => [subject, text]);
  const wrong = { lost: [], savedTwice: [], wrongNotices: [], wrongMail: [], wrongPdf: [] };
  const counts = Object.fromEntries(
    Object.keys(kinds).map((name) => [
      name,
      { sent: 0, acknowledged: 0, saved: 0, notices: 0, pdfs: 0, mails: 0, 'mails repeated': 0 },
    ]),
  );

  for (const { kind, mark, acknowledged } of writes) {
    const count = counts[kind];
    const compare = (faults, found, owed) =>
      String(found) === String(owed) ||
      faults.push(`${kind}, ${mark}: ${found} in place of ${owed}`);
    const [record, ...copies] = records.get(mark);
    count.sent++;
    if (acknowledged) count.acknowledged++;
    if (acknowledged && !record) wrong.lost.push(`${kind}, ${mark}`);
    if (copies.length > 0) wrong.savedTwice.push(`${kind}, ${mark}`);
    // A write whose answer was lost is owed its notices, mail and PDF all the same.
    if (!record) continue;
    count.saved++;

    count.notices += record.told?.length ?? 0;
    compare(wrong.wrongNotices, record.told ?? [], record.owed ?? []);

    const delivered = mailsOf(record.reference);
    const mails = new Set(delivered.map(({ messageId }) => messageId)).size;
    count.mails += mails;
    count['mails repeated'] += delivered.length - mails;
    compare(wrong.wrongMail, mails, record.mails ?? 0);

    let pdfs = 0;
    for (const { id, size } of filesOf(record.reference)) {
      const bytes = await bucket.read(id);
      if (bytes?.length === size && pdfText(bytes).includes(mark)) pdfs++;
    }
    count.pdfs += pdfs;
    compare(wrong.wrongPdf, pdfs, record.pdfs ?? 0);
  }

  const told = {};
  for (const { status, detail = '' } of failures) {
    const answer = `${status} ${detail}`.trim();
    told[answer] = (told[answer] ?? 0) + 1;
  }
  return { wrong, counts, told };
}
