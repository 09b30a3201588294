const WORDS = 'she came home from school and we had dinner then homework before a long bath'.split(
  ' ',
);

/** Some 1,000 to 3,000 characters, the same for the same day. */
const notesOf = (day) =>
  Array.from(
    { length: 200 + ((day * 137) % 400) },
    (_, at) => WORDS[(day + at * at + (at >> 2)) % WORDS.length],
  ).join(' ');

/** Gives a child a log for each of the first days of a year, and returns the path of their PDF for court. */
export async function fillLogBook(portal, family, childId, { year, days, notes = notesOf }) {
  const { providerId } = family.session;
  const documents = Array.from({ length: days }, (_, day) => ({
    title: 'Log of daily events',
    blocks: [{ kind: 'text', label: 'Notes', text: notes(day) }],
  }));
  await portal.query(
    `INSERT INTO forms.forms (id, number, kind, provider_id, child_id, date, document, pdf_id, digest, author_id, version, answers)
     SELECT gen_random_uuid(), nextval('forms.form_numbers'), 'daily-logs', $1, $2, make_date($3, 1, 1) + day::int - 1,
       document, gen_random_uuid(), '', (SELECT id FROM gateway.users WHERE username = 'foster'), 1, '{}'
     FROM jsonb_array_elements($4) WITH ORDINALITY AS logs (document, day)`,
    [providerId, childId, year, JSON.stringify(documents)],
  );
  return `/forms/providers/${providerId}/log-book/pdf?child=${childId}&from=${year}-01-01&to=${year}-12-31`;
}

/** The demo has a log of yesterday, which in the small hours is the day that Bedtime is about. */
export const withoutRecentLogs = (portal) =>
  portal.query(
    `SET session_replication_role = replica; UPDATE forms.forms SET date = date - 7 WHERE kind = 'daily-logs'; RESET session_replication_role`,
  );
