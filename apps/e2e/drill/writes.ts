/** The logins that have had a notice, as often as they had it. */
const told = (condition) =>
  `ARRAY(SELECT username FROM shared.notices notice JOIN gateway.users login ON login.id = notice.user_id
     WHERE ${condition} ORDER BY username) AS told`;

/**
 * SQL for the records of each kind of write. A row has:
 *
 * - `mark`, as its errand gave it.
 * - `reference`, and how many `mails` and `pdfs` it is owed that have that in their words or name. A PDF must hold the mark.
 * - `told` and `owed`: who has had a notice of it, and who should have.
 */
export const kinds = {
  'daily logs': `SELECT answers ->> 'notes' AS mark, 'L-' || number AS reference, 1 AS mails, 1 AS pdfs FROM forms.forms WHERE kind = 'daily-logs'`,
  'mileage claims': `SELECT trip."to" AS mark, 'M-' || number AS reference, 1 AS mails, 1 AS pdfs FROM forms.claims claim JOIN forms.trips trip ON claim_id = claim.id`,
  signatures: `SELECT comment AS mark, 'PA-' || a.number AS reference, 2 + pdfs AS mails, pdfs
    FROM agreements.agreements a JOIN agreements.steps ON agreement_id = a.id AND kind = 'sign',
    CAST(status = 'completed' AS integer) pdfs`,
  doses: `SELECT id || to_char(at AT TIME ZONE 'UTC', ' YYYY-MM-DD"T"HH24:MI:SS.MS"Z"') AS mark,
    ${told('about = dose.id')}, CASE outcome WHEN 'Refused' THEN ARRAY['field'] END AS owed
    FROM children.doses dose`,
  'corrections of doses': `SELECT text AS mark FROM children.dose_addenda
    JOIN children.doses dose ON dose.id = dose_id AND void_reason = text`,
  offers: `SELECT child.number AS mark, offer_id::text AS reference,
    2 + (SELECT count(*)::int FROM children.offer_replies reply WHERE reply.offer_id = offered.offer_id) AS mails,
    ${told(`about = offer_id AND username <> 'field'`)}, ARRAY['foster', 'kinship'] AS owed
    FROM children.offered_children offered JOIN children.children child ON child.id = child_id`,
  'answers to offers': `SELECT child.number || ' ' || answer AS mark,
    ${told(`about = offer_id AND title ->> 'text' LIKE 'A home % ' || answer || ' %'`)}, ARRAY['field'] AS owed
    FROM children.offer_replies JOIN children.offered_children USING (offer_id)
    JOIN children.children child ON child.id = child_id`,
  broadcasts: `SELECT mark, mark AS reference, 2 AS mails, ${told('about = broadcast.id')}, ARRAY['foster', 'kinship'] AS owed
    FROM provider_records.broadcasts broadcast, substring(text FROM 'drill\\d+') mark`,
  'license approvals': `SELECT license.number AS mark, license.number AS reference, 2 AS mails, 1 AS pdfs,
    ${told(`notice.provider_id = license.provider_id AND title ->> 'text' LIKE 'A license %'`)}, ARRAY['field', 'supervisor'] AS owed
    FROM provider_records.licenses license JOIN provider_records.applications application USING (provider_id)
    JOIN provider_records.application_steps step ON application_id = application.id AND step.status = 'approved'`,
};
