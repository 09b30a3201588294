import { SqlMigration } from '@hearth/server/database';

/** A checklist is never stored. These work it out for a home and a day. */
export class ChecklistRules extends SqlMigration {
  readonly name = 'ChecklistRules1798720004000';
  protected readonly sql = `
    ALTER TABLE provider_records.checks ADD CONSTRAINT checks_one_subject CHECK (num_nonnulls(member_id, vehicle_id, pet_id) <= 1);
    CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON provider_records.application_steps
      FOR EACH STATEMENT EXECUTE FUNCTION shared.refuse_change();

    -- A check for a row of pets covers as many as there were then.
    ALTER TABLE provider_records.checks ADD pets integer;
    CREATE FUNCTION provider_records.note_pets() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN NEW.pets = (SELECT quantity FROM provider_records.pets WHERE id = NEW.pet_id); RETURN NEW; END
    $$;
    CREATE TRIGGER note_pets BEFORE INSERT ON provider_records.checks
      FOR EACH ROW WHEN (NEW.pet_id IS NOT NULL) EXECUTE FUNCTION provider_records.note_pets();

    -- A check that was not passed stands until a waiver or a pass follows it, both by its date and by when it was
    -- entered. No number of good references outweighs a bad one: only a waiver does.
    CREATE INDEX checks_failed_idx ON provider_records.checks (provider_id, type_id) WHERE outcome = 'Not passed';
    CREATE FUNCTION provider_records.failures_of(home uuid, rule provider_records.requirements)
    RETURNS TABLE (id uuid, subject_id uuid) LANGUAGE sql STABLE PARALLEL SAFE BEGIN ATOMIC
      SELECT bad.id, coalesce(bad.member_id, bad.vehicle_id, bad.pet_id, home) FROM provider_records.checks bad
      WHERE bad.provider_id = home AND bad.type_id = rule.type_id AND bad.outcome = 'Not passed' AND bad.void_reason IS NULL
        AND NOT EXISTS (
          SELECT FROM provider_records.checks good
          WHERE good.provider_id = home AND good.type_id = rule.type_id AND good.void_reason IS NULL
            AND (good.member_id, good.vehicle_id, good.pet_id) IS NOT DISTINCT FROM (bad.member_id, bad.vehicle_id, bad.pet_id)
            AND (good.outcome = 'Waived' OR good.outcome = 'Passed' AND rule.met_by <> 'reference')
            AND good.date >= bad.date AND good.recorded_at >= bad.recorded_at
            AND (good.date > bad.date OR good.recorded_at > bad.recorded_at)
          OFFSET 0);
    END;

    ALTER TABLE provider_records.templates ADD since date, ADD until date, ADD original_id uuid;
    -- The day on which it was suspended, closed or marked expired. A trigger sets it.
    ALTER TABLE provider_records.licenses ADD stopped_on date;

    -- A home's templates on a day: the first copies that were kept after it, or else those that are on. There is at most
    -- one to renew with, and one to begin with. That one is of the kind that the home last applied for, or else for a
    -- first license. One for its own type comes before one for all.
    CREATE FUNCTION provider_records.templates_of(home uuid, day date)
    RETURNS TABLE (id uuid, purpose text, license_months integer) LANGUAGE sql STABLE PARALLEL SAFE BEGIN ATOMIC
      SELECT DISTINCT ON (t.purpose = 'renewal') t.id, t.purpose, t.license_months
      FROM (
        SELECT t.*, rank() OVER (ORDER BY t.until) AS turn FROM provider_records.providers p
        JOIN provider_records.templates t ON (t.active OR t.until > day) AND t.state = p.state
          AND (t.home_type_ids = '{}' OR p.type_id = ANY(t.home_type_ids))
        WHERE p.id = home
      ) t
      WHERE t.turn = 1
      ORDER BY t.purpose = 'renewal', t.purpose = (
        SELECT purpose FROM provider_records.applications
        WHERE provider_id = home AND purpose <> 'renewal' AND status IN ('open', 'recommended', 'on-hold', 'approved')
        ORDER BY opened_at DESC LIMIT 1
      ) DESC, t.home_type_ids = '{}', t.purpose, t.id;
    END;

    -- Each requirement that holds for a home, once for each person, vehicle or pet that it is asked of. A home has a
    -- list while it applies or has a license. What its first template asks stays on it, unless that is asked anew.
    -- Without "renewing", an open renewal is left aside. What was not passed stays on the list, even if it is not "due".
    CREATE FUNCTION provider_records.asked_of(home uuid, today date, renewing boolean)
    RETURNS TABLE (requirement provider_records.requirements, for_renewal boolean, due boolean, subject_id uuid, subject_name text,
      pets integer, of_age_on date, application_id uuid, since date)
    LANGUAGE sql STABLE PARALLEL SAFE BEGIN ATOMIC
      SELECT rule.r, rule.for_renewal, rule.due, subject.id, subject.name, subject.pets, subject.of_age_on, applying.id, applying.since
      FROM provider_records.providers p
      LEFT JOIN provider_records.applications applying ON applying.provider_id = p.id
        AND applying.status IN ('open', 'recommended', 'on-hold') AND (renewing OR applying.purpose <> 'renewal')
        AND (applying.opened_at AT TIME ZONE coalesce(p.time_zone, p.place_zone))::date <= today
      CROSS JOIN LATERAL (
        SELECT applying.id IS NOT NULL
          OR EXISTS (SELECT FROM provider_records.license_of(home, today) WHERE status <> 'Closed')
          OR EXISTS (SELECT FROM provider_records.licenses WHERE provider_id = home
            AND (status IN ('Active', 'Provisional') AND begin_date > today OR stopped_on > today))
          AS listed, EXISTS (SELECT FROM provider_records.checks WHERE provider_id = home AND outcome = 'Not passed') AS failed
        OFFSET 0
      ) so
      CROSS JOIN LATERAL (
        SELECT DISTINCT ON (r.type_id) r, t.purpose = 'renewal' AS for_renewal, due
        FROM (SELECT *, count(*) OVER () = 1 AS alone FROM provider_records.templates_of(home, today)) t
        JOIN provider_records.requirements r ON r.template_id = t.id
        CROSS JOIN LATERAL (
          SELECT so.listed AND CASE
            WHEN t.purpose <> 'renewal' THEN NOT r.anew OR applying.purpose <> 'renewal'
            WHEN applying.id IS NOT NULL THEN applying.purpose = 'renewal'
            ELSE NOT r.anew AND (t.alone OR EXISTS (
              SELECT FROM provider_records.applications WHERE provider_id = home AND purpose = 'renewal' AND status = 'approved'))
            END IS TRUE AS due
        ) now
        WHERE due OR so.failed
        ORDER BY r.type_id, due DESC, t.purpose = 'renewal' DESC
      ) rule
      CROSS JOIN LATERAL (
        SELECT home AS id, NULL AS name, NULL::integer AS pets, NULL::date AS of_age_on WHERE (rule.r).belongs_to = 'home'
        UNION ALL
        SELECT m.id, m.name, NULL, (m.birth_date + make_interval(years => (rule.r).min_age))::date FROM provider_records.household m
        WHERE (rule.r).belongs_to = 'person' AND m.provider_id = home AND coalesce(m.end_date > today, true)
          AND ((rule.r).roles = '{}' OR m.type = ANY((rule.r).roles))
          -- A son or daughter whose birth date is not known may be of any age, and an adult of any from 18.
          AND CASE WHEN m.birth_date IS NOT NULL THEN
              m.birth_date + make_interval(years => coalesce((rule.r).min_age, 0)) <= today
              AND coalesce(m.birth_date + make_interval(years => (rule.r).max_age + 1) > today, true)
            ELSE m.type = 'Child' OR coalesce((rule.r).max_age, 18) >= 18 END
        UNION ALL
        SELECT v.id, v.name, NULL, NULL FROM provider_records.vehicles v
        WHERE (rule.r).belongs_to = 'vehicle' AND v.provider_id = home AND coalesce(v.end_date > today, true)
        UNION ALL
        SELECT pet.id, pet.pet || CASE WHEN pet.quantity > 1 THEN ' (' || pet.quantity || ')' ELSE '' END, pet.quantity, NULL
        FROM provider_records.pets pet
        WHERE (rule.r).belongs_to = 'pet' AND pet.provider_id = home AND coalesce(pet.end_date > today, true)
          -- A row is left out only if each animal that it names is. "Bubbles, our fish" is one, and a "bird dog" is a dog.
          AND EXISTS (
            SELECT FROM regexp_split_to_table(lower(pet.pet), '\\m(and|y)\\M|[&+/;]|,(?!\\s*(our|my|the)\\M)') animal
            WHERE (trim(animal) <> '' OR pet.pet = animal) AND NOT EXISTS (
              SELECT FROM unnest((rule.r).except_pets) word
              WHERE substring(shared.plain(animal) FROM '([[:alpha:]]+)[^[:alpha:]]*$')
                IN (shared.plain(word), shared.plain(word) || 's', shared.plain(word) || 'es')))
      ) subject
      WHERE p.id = home AND coalesce(p.end_date > today, true)
        AND (rule.due OR EXISTS (SELECT FROM provider_records.failures_of(home, rule.r) WHERE subject_id = subject.id));
    END;

    -- The training that counts toward an item. One that names nobody is that of a home's only caregiver, and a class
    -- that is on record twice counts once.
    CREATE FUNCTION provider_records.classes_of(home uuid, subject uuid, today date, met_by text, item_type uuid, course uuid)
    RETURNS TABLE (date date, units numeric) LANGUAGE sql STABLE PARALLEL SAFE BEGIN ATOMIC
      SELECT DISTINCT ON (shared.plain(t.name), t.date) t.date, t.units
      FROM provider_records.training t
      WHERE met_by IN ('hours', 'course') AND t.provider_id = home AND t.void_reason IS NULL
        AND (subject IN (home, t.member_id) OR t.member_id IS NULL AND ARRAY[subject] = ARRAY(
          SELECT id FROM provider_records.household
          WHERE provider_id = home AND type IN ('Foster Parent', 'Kinship Caregiver') AND coalesce(end_date > today, true)))
        AND (met_by = 'hours'
          OR shared.plain(replace(t.name, '&', 'and')) = (SELECT shared.plain(replace(value, '&', 'and')) FROM shared.lookup_entries WHERE id = item_type)
          OR course = (SELECT course_id FROM content_management.published_passes WHERE id = t.id))
      ORDER BY shared.plain(t.name), t.date, t.units DESC;
    END;

    -- What is asked, with where each item stands. What counts toward an item is added up from the newest back, and the entry
    -- that makes it enough gives the item its dates.
    CREATE FUNCTION provider_records.items_of(home uuid, today date, renewing boolean)
    RETURNS TABLE (template_id uuid, type_id uuid, for_renewal boolean, staff_only boolean, subject_id uuid, subject_name text,
      of_age_on date, state text, have numeric, waived boolean, done_on date, expires_on date, check_id uuid)
    LANGUAGE sql STABLE PARALLEL SAFE BEGIN ATOMIC
      SELECT r.template_id, r.type_id, asked.for_renewal, r.staff_only OR NOT asked.due, asked.subject_id, asked.subject_name, asked.of_age_on,
        CASE WHEN NOT enough THEN 'missing' WHEN outcome = 'Not passed' THEN 'failed' WHEN expires_on < today THEN 'lapsed'
          WHEN expires_on <= today + 60 THEN 'expiring' ELSE 'met' END,
        coalesce(last.have, 0), enough AND outcome = 'Waived', CASE WHEN enough THEN last.date END,
        CASE WHEN enough AND outcome <> 'Not passed' THEN expires_on END, CASE WHEN enough THEN last.check_id END
      FROM provider_records.asked_of(home, today, renewing) asked
      CROSS JOIN LATERAL (SELECT (asked.requirement).*) r
      LEFT JOIN LATERAL (
        SELECT check_id, date, outcome, total,
          coalesce(end_date, (date + make_interval(months => r.months))::date) AS expires_on,
          sum(units) FILTER (WHERE coalesce(end_date, (date + make_interval(months => r.months))::date, today) >= today) OVER () AS have
        FROM (
          SELECT *, sum(units) OVER (ORDER BY decisive DESC, date DESC, recorded_at DESC NULLS LAST, check_id ROWS UNBOUNDED PRECEDING) AS total
          FROM (
            SELECT c.id AS check_id, c.date, c.end_date, c.outcome, c.recorded_at, c.application_id,
              CASE WHEN r.met_by = 'reference' AND c.outcome = 'Passed' THEN 1 ELSE r.needed END::numeric AS units,
              c.outcome = 'Not passed' AS decisive
            FROM provider_records.checks c
            WHERE c.provider_id = home AND c.type_id = r.type_id AND c.void_reason IS NULL
              AND coalesce(c.member_id, c.vehicle_id, c.pet_id, home) = asked.subject_id
              AND CASE c.outcome WHEN 'Not passed' THEN c.id IN (SELECT id FROM provider_records.failures_of(home, asked.requirement))
                ELSE coalesce(c.pets >= asked.pets, true) END
              -- A waiver has served while the check itself is in and holds, even if that bears an earlier date.
              AND NOT (c.outcome = 'Waived' AND r.met_by <> 'reference' AND EXISTS (
                SELECT FROM provider_records.checks later
                WHERE later.provider_id = home AND later.type_id = r.type_id AND later.void_reason IS NULL AND later.outcome = 'Passed'
                  AND coalesce(later.end_date, (later.date + make_interval(months => r.months))::date, today) >= today
                  AND coalesce(later.member_id, later.vehicle_id, later.pet_id, home) = asked.subject_id AND later.recorded_at > c.recorded_at
                OFFSET 0))
            UNION ALL
            SELECT NULL, t.date, NULL, 'Passed', NULL, NULL, CASE r.met_by WHEN 'hours' THEN t.units ELSE r.needed END, false
            FROM provider_records.classes_of(home, asked.subject_id, today, r.met_by, r.type_id, r.course_id) t
          ) every_one
          WHERE NOT r.anew OR decisive OR coalesce(application_id = asked.application_id, date > asked.since, true)
        ) counted
        ORDER BY least(total, r.needed) DESC, total LIMIT 1
      ) last ON true
      CROSS JOIN LATERAL (SELECT coalesce(last.total >= r.needed, false) AS enough) sums;
    END;
  `;
}
