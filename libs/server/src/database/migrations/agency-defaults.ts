import { SqlMigration } from '../sql-migration';

/** Starting points for an agency to check and edit. The state rules are not legal advice. */
export class AgencyDefaults extends SqlMigration {
  readonly name = 'AgencyDefaults1798156801000';
  protected readonly sql = `
    INSERT INTO shared.agency_settings (id, name, phone, emergency_phone, mail_domains, min_password_length)
    VALUES (1, 'SFM', '1-888-732-4673', '1-888-732-4673', '{}', 7);

    INSERT INTO shared.state_rules (
      state, training_hours, instructor_led_hours, abuse_hotline, max_foster_children, max_children,
      max_under18_months, max_under_six, one_parent_max_children, one_parent_max_under_six
    ) VALUES
      ('KS', 8, 2, '(800) 922-5330', 4, 6, 2, NULL, NULL, NULL),
      ('NE', 12, 0, '(800) 652-1999', NULL, 6, NULL, 4, 4, 2),
      ('OK', 12, 0, '(800) 522-3511', NULL, NULL, NULL, NULL, NULL, NULL);

    INSERT INTO shared.lookup_entries (list, "group", value, position)
    SELECT list, "group", entry.value, entry.position
    FROM (VALUES
      ('providerTypes', NULL, ARRAY['Foster Home', 'Kinship Home', 'Therapeutic Home',
        'Respite Home', 'Adoptive Home']),
      ('trainingPrograms', NULL, ARRAY['TIPS-MAPP', 'Deciding Together', 'NTDC',
        'Kinship orientation', 'Other']),
      ('trainingTypes', NULL, ARRAY['Instructor-led', 'Online', 'Self-study']),
      ('documentTypes', NULL, ARRAY['License', 'Home study', 'Background check', 'Health assessment',
        'Insurance', 'Safety inspection', 'Pet vaccination', 'Training certificate', 'Letter',
        'Monthly Report', 'Other']),
      ('childDocumentTypes', NULL, ARRAY['Medical', 'Dental', 'Immunization record', 'School', 'Court', 'Consent form',
        'Insurance card', 'Incident', 'Photo', 'Monthly Report', 'Other']),
      ('licenseTypes', NULL, ARRAY['Family foster home', 'Relative home', 'Therapeutic foster home',
        'Temporary permit']),
      ('levelsOfCare', NULL, ARRAY['Basic 1', 'Basic 2', 'Basic 3', 'Intensive 1', 'Intensive 2',
        'Therapeutic', 'Medically fragile', 'Emergency']),
      ('races', NULL, ARRAY['American Indian or Alaska Native', 'Asian',
        'Black or African American', 'Native Hawaiian or Pacific Islander', 'White', 'Two or more']),
      ('securityQuestions', NULL, ARRAY['What was the name of your first pet?', 'What street did you grow up on?',
        'Who was your favorite teacher?', 'What was your first car?', 'In what town did your parents meet?']),
      ('conditions', 'Behaviors', ARRAY['Aggression toward others', 'Cruelty to animals',
        'Damaging property', 'Fire setting', 'Running away', 'Stealing']),
      ('conditions', 'Disabilities', ARRAY['Autism', 'Hearing loss', 'Intellectual disability',
        'Limited mobility', 'Vision loss']),
      ('conditions', 'Medical Conditions', ARRAY['Asthma', 'Diabetes', 'Feeding tube', 'Pregnancy',
        'Seizures']),
      ('conditions', 'Mood/Trauma/Psychosis', ARRAY['Depression', 'Eating disorder',
        'Post-traumatic stress', 'Psychosis', 'Self-harm']),
      ('conditions', 'Sexual Behavior', ARRAY['Sexual harm to others', 'Sexualized behavior']),
      ('conditions', 'Substance Abuse', ARRAY['Alcohol use', 'Drug use', 'Exposure before birth',
        'Tobacco or vaping'])
    ) AS lists (list, "group", entries), unnest(entries) WITH ORDINALITY AS entry (value, position);

    UPDATE shared.lookup_entries SET fixed = true
    WHERE value IN ('Foster Home', 'Kinship Home', 'Therapeutic Home', 'Instructor-led', 'Online', 'Monthly Report');
  `;
}
