import { SqlMigration } from '@hearth/server/database';

/** A past day's checklist follows the templates of that day. */
export class EarlierTemplates extends SqlMigration {
  readonly name = 'EarlierTemplates1798766600005';
  protected readonly sql = `
    ALTER TABLE provider_records.templates ADD since date, ADD until date, ADD original_id uuid;

    -- The templates of a home on a day: the first copies that were kept after it, or else those that are on.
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

    -- As before, but by the templates of its day.
    CREATE OR REPLACE FUNCTION provider_records.asked_of(home uuid, today date, renewing boolean)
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
    DROP FUNCTION provider_records.templates_of(uuid);
  `;
}
