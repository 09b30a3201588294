-- `hearth.logs` daily logs for each stay, stored day by day as they would come in, each with its audit entry.
CREATE TEMP TABLE form AS
SELECT nextval('forms.form_numbers') AS number, * FROM (
  SELECT pg_temp.id('log', n * 1000 + i) AS id, 'daily-logs' AS kind, provider_id, child_id, member_id, user_id,
    begin_date + (coalesce(end_date, current_date) - begin_date) * i / logs AS date
  FROM stay, CAST(current_setting('hearth.logs') AS int) logs, generate_series(0, logs - 1) i
  UNION ALL
  SELECT pg_temp.id(kind, n), kind, provider_id, child_id, member_id, user_id, begin_date
  FROM stay, unnest('{assessments,incidents}'::text[]) kind WHERE kind = 'assessments' OR n % 3 = 0
  ORDER BY date, id
) form;

-- Each reads like the demo's first of its kind. No PDF is drawn for them.
INSERT INTO forms.forms (id, number, kind, provider_id, child_id, date, review_at, document, pdf_id, digest, author_id, created_at, version, answers)
SELECT form.id, form.number, kind, form.provider_id, form.child_id, form.date, CASE WHEN kind = 'incidents' THEN form.date END,
  (SELECT jsonb_object_agg(kind, document) FROM forms.forms) -> kind, form.id, repeat(md5(form.id::text), 2), user_id, form.date,
  1, (SELECT jsonb_object_agg(kind, answers) FROM forms.forms) -> kind
FROM form;

INSERT INTO shared.audit (at, actor_id, ip, action, provider_id, child_id, section, subject_id)
SELECT date + number * interval '1 ms', user_id, '192.0.2.1', 'form.submit', provider_id, child_id, kind, id FROM form;

-- Incidents of the last three days wait for their review.
INSERT INTO forms.notes (id, form_id, is_review, author_id, author_name, text)
SELECT gen_random_uuid(), id, true, pg_temp.id('worker', 0), 'A worker', 'Reviewed with the family.'
FROM form WHERE kind = 'incidents' AND date < current_date - 3;

-- Every home owes the demo's drill each month. It has sent those of half a year, but one home in ten has missed the last.
CREATE TEMP TABLE drill AS
SELECT * FROM forms.forms WHERE kind = 'custom-forms' AND child_id IS NULL LIMIT 1;
INSERT INTO forms.assignments (id, design_id, repeat, due_date)
SELECT gen_random_uuid(), design_id, 'monthly', date_trunc('month', current_date - 190) + interval '14 days' FROM drill;
INSERT INTO forms.forms (id, number, kind, design_id, definition_id, version, answers, provider_id, date, document, pdf_id, digest, author_id)
SELECT pg_temp.id('drill', n * 10 + ago), nextval('forms.form_numbers'), drill.kind, design_id, definition_id, drill.version, answers, home.id,
  current_date - make_interval(months => ago), document, pdf_id, digest, author_id
FROM drill, home, generate_series(1, 6) ago WHERE ago > 1 OR n % 10 > 0;

-- A claim a month for ten months, paid in monthly batches. Half of the latest are still on their way.
INSERT INTO forms.batches (id, paid_on) SELECT pg_temp.id('batch', i), current_date - i * 30 FROM generate_series(9, 0, -1) i;

CREATE TEMP TABLE claim AS
SELECT pg_temp.id('claim', n * 10 + i) AS id, id AS provider_id, member_id, caregiver, i, pg_temp.id('child', n) AS child_id,
  CASE WHEN i > 0 THEN 'paid' ELSE pg_temp.pick('claim', n, 'submitted,field-approved,approved,paid,paid,paid') END AS status,
  now() - make_interval(days => i * 30, mins => pg_temp.roll('claimed', n, 9000)) AS at
FROM home, generate_series(0, 9) i ORDER BY at;

INSERT INTO forms.claims (id, provider_id, status, member_id, member_name, total, digest, batch_id, moved_at, created_at)
SELECT id, provider_id, status, member_id, caregiver, 4560, md5(id::text), CASE WHEN status = 'paid' THEN pg_temp.id('batch', i) END, at, at FROM claim;

UPDATE forms.batches b SET (claims, total) = (SELECT count(*), sum(total) FROM forms.claims WHERE batch_id = b.id);

INSERT INTO forms.trips (claim_id, position, date, child_ids, child_names, "from", "to", miles, round_trip, purpose, claimed_on, mills, amount)
SELECT claim.id, position, at::date - position, ARRAY[child_id], ARRAY[child.name], 'Wichita, KS', 'Derby, KS', 10, true, 'Family visit', at, 760, 1520
FROM claim JOIN child ON child.id = child_id, generate_series(0, 2) position;

INSERT INTO forms.statement_lines (id, provider_id, payment_date, child, service_type, units, rate, amount)
SELECT gen_random_uuid(), id, current_date - i * 15, 'A child', 'Foster care board', 15, 27, 40500 FROM generate_series(1, 24) i, home;

INSERT INTO forms.leads (id, number, kind, status, name, sources, answers, document, pdf_id, created_at)
SELECT gen_random_uuid(), 100000 + n, kind, pg_temp.pick('lead', n, 'new,contacted,in-progress,closed,closed,closed,closed,closed'),
  pg_temp.given_name(n) || ' ' || pg_temp.surname(n + 900000), sources, answers, document, pdf_id, now() - make_interval(mins => pg_temp.roll('led', n, 500000))
FROM home, (SELECT * FROM forms.leads WHERE kind = 'inquiry' LIMIT 1) sample WHERE n % 2 = 0;
