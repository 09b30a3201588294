import { SqlMigration } from '@hearth/server/database';

/** Starting points for an agency to edit. The four checklists keep the old portal's ids, 1 to 57. */
export class FormLists extends SqlMigration {
  readonly name = 'FormLists1798156806000';
  protected readonly sql = `
    INSERT INTO shared.lookup_entries (list, "group", value, position, code)
    SELECT list, "group", entry.value, before + entry.position, CASE WHEN numbered THEN before + entry.position END
    FROM (VALUES
      ('history', NULL, true, 0, ARRAY['Assaultive behavior', 'Feeling unsafe', 'History of incarceration', 'Trauma',
        'Losing control', 'Physical abuse', 'Seclusion or restraint', 'Self-injury', 'Setting fires', 'Sexual abuse',
        'Suicide attempts', 'Verbal abuse']),
      ('triggers', NULL, true, 12, ARRAY['Being touched', 'Being alone', 'Bedtime', 'The dark', 'Loud noises', 'Yelling',
        'Being told no', 'A closed door', 'Changes of plan', 'Family visits or calls', 'Being teased', 'Being hungry']),
      ('upsetSigns', NULL, true, 24, ARRAY['Crying', 'Shouting', 'Swearing', 'Clenched fists', 'Pacing', 'Rocking',
        'Going quiet', 'Hiding', 'Fast breathing', 'Not eating', 'Not sleeping', 'Throwing things', 'Hitting',
        'Hurting themselves', 'Running off']),
      ('calming', NULL, true, 39, ARRAY['Time alone', 'Talking to an adult', 'Talking to a friend', 'Calling family',
        'A hug', 'A blanket or soft toy', 'Music', 'Reading', 'Being read to', 'Drawing or coloring', 'Writing', 'A walk',
        'Exercise', 'A bath or shower', 'A snack or drink', 'Slow breathing', 'Time with a pet', 'Lying down']),
      ('incidentTypes', NULL, false, 0, ARRAY['Accident or injury', 'Emergency or hospital care', 'Medication error',
        'Running away or missing', 'Self-harm or suicide attempt', 'Aggression', 'Suspected abuse or neglect',
        'Sexual behavior', 'Alcohol or drugs', 'Police contact', 'School suspension', 'Fire or damage to the home',
        'Death', 'Other']),
      ('bodyLocations', 'Head and neck', false, 0, ARRAY['Scalp', 'Forehead', 'Left eye', 'Right eye', 'Left ear',
        'Right ear', 'Left cheek', 'Right cheek', 'Nose', 'Mouth or chin', 'Neck']),
      ('bodyLocations', 'Torso', false, 100, ARRAY['Chest', 'Belly', 'Left side', 'Right side', 'Upper back',
        'Lower back', 'Buttocks or groin']),
      ('bodyLocations', 'Arms', false, 200, ARRAY['Left shoulder', 'Right shoulder', 'Left upper arm', 'Right upper arm',
        'Left elbow', 'Right elbow', 'Left forearm', 'Right forearm', 'Left hand or wrist', 'Right hand or wrist']),
      ('bodyLocations', 'Legs', false, 300, ARRAY['Left thigh', 'Right thigh', 'Left knee', 'Right knee',
        'Left lower leg', 'Right lower leg', 'Left foot or ankle', 'Right foot or ankle'])
    ) AS lists (list, "group", numbered, before, entries), unnest(entries) WITH ORDINALITY AS entry (value, position);
  `;
}
