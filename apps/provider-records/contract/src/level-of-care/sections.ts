import { defineSection } from '@hearth/contracts';
import { service } from '../homes/common-fields';
import { homePaths } from '../paths';

export const conditionGroups = [
  'Behaviors',
  'Disabilities',
  'Medical Conditions',
  'Mood/Trauma/Psychosis',
  'Sexual Behavior',
  'Substance Abuse',
] as const;

export const conditions = defineSection({
  service,
  name: 'conditions',
  title: 'Least desired conditions',
  noun: 'condition',
  path: homePaths.conditions,
  fields: {
    group: { kind: 'choice', label: 'Condition group', required: true, options: conditionGroups },
    condition: { kind: 'text', label: 'Condition', required: true, suggestions: 'conditions' },
    checked: { kind: 'boolean', label: 'Least desired', aliases: ['ConditionChecked'] },
  },
  key: ['group', 'condition'],
  heading: ['condition'],
  sort: { by: 'condition', order: 'asc' },
});

export const levelsOfCare = defineSection({
  service,
  name: 'levels-of-care',
  title: 'Level of care',
  noun: 'level of care',
  path: homePaths.levelOfCare,
  fields: {
    level: {
      kind: 'lookup',
      label: 'Level of care',
      list: 'levelsOfCare',
      required: true,
      aliases: ['FCHLevelOfCare'],
    },
    checked: { kind: 'boolean', label: 'Not willing or able', aliases: ['CheckME'] },
  },
  key: ['level'],
  heading: ['level'],
  sort: { by: 'level', order: 'asc' },
});

const age = { kind: 'number', min: 0, max: 21 } as const;

export const preferences = defineSection({
  service,
  name: 'preferences',
  title: 'Placement preferences',
  noun: 'preference',
  path: homePaths.preferences,
  fields: {
    youngestAge: { ...age, label: 'Youngest age' },
    oldestAge: { ...age, label: 'Oldest age', notBefore: 'youngestAge' },
    race: { kind: 'text', label: 'Race', suggestions: 'races' },
    gender: {
      kind: 'choice',
      label: 'Gender',
      options: ['Any', 'Female', 'Male'],
      synonyms: {
        Both: 'Any',
        Either: 'Any',
        F: 'Female',
        M: 'Male',
        Girls: 'Female',
        Boys: 'Male',
      },
      aliases: ['GenderGroup'],
    },
    capacity: { kind: 'number', label: 'Capacity', min: 0, max: 20 },
    ageIsFlexible: { kind: 'boolean', label: 'Age is flexible' },
    raceIsFlexible: { kind: 'boolean', label: 'Race is flexible' },
    genderIsFlexible: { kind: 'boolean', label: 'Gender is flexible' },
    respiteOnly: { kind: 'boolean', label: 'Respite only' },
    willTakeRespite: { kind: 'boolean', label: 'Will take respite' },
  },
  key: ['youngestAge', 'oldestAge', 'gender'],
  tellApart: ['race', 'respiteOnly'],
  heading: [],
  sort: { by: 'youngestAge', order: 'asc' },
});
