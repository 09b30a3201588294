import type { StayKind } from '@hearth/children-contract';
import { ageOn, type Phrase } from '@hearth/contracts';
import type { StateRule } from '@hearth/server/agency';
import { milesBetween, type Places } from '@hearth/server/places';
import { fold } from '@hearth/server/sections';
import { bedsFor } from './beds';
import {
  say,
  type Needs,
  type Candidate,
  type Preference,
  type Together,
  type Wanted,
} from './candidate';
import { weighChecks } from './checks';
import { closing, licenseWarning } from './home-trouble';

function objections(child: Needs, home: Candidate, kind: StayKind, wish: Preference): Phrase[] {
  const age = ageOn(child.birthDate, home.today);
  const [youngest, oldest] = [wish.youngestAge ?? 0, wish.oldestAge ?? 21];
  const otherGender =
    wish.gender && wish.gender !== 'Any' && child.gender && child.gender !== wish.gender;
  return [
    !wish.ageIsFlexible &&
      (age < youngest || age > oldest) &&
      say('The family asked for ages {{youngest}} to {{oldest}}', { youngest, oldest }),
    !wish.genderIsFlexible &&
      otherGender &&
      say(wish.gender === 'Female' ? 'The family asked for girls' : 'The family asked for boys'),
    kind === 'Primary' &&
      wish.respiteOnly &&
      home.availability !== 'Respite only' &&
      say('The family takes only respite'),
    kind === 'Respite' &&
      !wish.respiteOnly &&
      !wish.willTakeRespite &&
      !home.availability &&
      say('The family has not offered respite'),
  ].filter((one) => typeof one === 'object' && one !== null);
}

export function nearness(
  child: Needs,
  home: Pick<Candidate, 'county' | 'state'>,
  { findCounty }: Places,
): { miles: number; reason?: Phrase } {
  const [from, to] = [findCounty(child.county, child.state), findCounty(home.county, home.state)];
  if (!from || !to) return { miles: 9999 };
  const miles = milesBetween(from, to);
  if (from === to) return { miles, reason: say("In the child's home county") };
  return {
    miles,
    reason: from.neighbors.includes(to.name)
      ? say('In a neighboring county')
      : say('About {{miles}} miles away', { miles }),
  };
}

/** What the family has said against taking a child then. */
function unavailable(
  { availability, notUntil: date, today }: Candidate,
  { kind, beginDate }: Wanted,
) {
  return [
    date && date > beginDate && date > today && say('Not available until {{date, day}}', { date }),
    kind === 'Primary' && availability === 'Respite only' && say('The family takes only respite'),
  ].filter((one) => typeof one === 'object' && one !== null);
}

/** What the records do not allow to be weighed, so that its silence is not taken for a fit. */
function notCompared(
  child: Needs,
  home: Candidate,
  conditions: string[],
  { findCounty }: Places,
): Phrase[] {
  const picky = home.preferences.some(
    ({ gender, genderIsFlexible }) => gender && gender !== 'Any' && !genderIsFlexible,
  );
  return [
    ...conditions.map((condition) =>
      say('Not compared: "{{condition}}" is not on the list of conditions', { condition }),
    ),
    child.levelOfCare === null &&
      home.refusedLevels.length > 0 &&
      say("Not compared: the child's level of care is not on record"),
    !child.gender && picky && say("Not compared: the child's gender is not on record"),
    !findCounty(child.county, child.state) &&
      say("No distance: the child's state and county are missing, or not on the list"),
    !findCounty(home.county, home.state) &&
      say("No distance: the home's county is missing, or not on the list"),
  ].filter((one) => typeof one === 'object');
}

interface Terms {
  rule: StateRule;
  isListed: (condition: string) => boolean;
  places: Places;
  /** Some licensing template is on. */
  checksInUse: boolean;
}

/** What speaks for and against a home for a child. A warning never blocks a placement. */
export function assess(
  child: Needs,
  home: Candidate,
  wanted: Wanted,
  { rule, isListed, places, checksInUse }: Terms,
) {
  const { levelOfCare: level } = child;
  const { beds, ...room } = bedsFor(child, home, rule, wanted);
  const [fewest] = home.preferences
    .map((wish) => objections(child, home, wanted.kind, wish))
    .toSorted((a, b) => a.length - b.length);
  const refusedLevel = level !== null && home.refusedLevels.includes(level);
  const refused = child.conditions.filter((condition) =>
    home.refusedConditions.some((one) => fold(one) === fold(condition)),
  );
  const unlisted = (
    child.conditions.length > 0 ? [...child.conditions, ...home.refusedConditions] : []
  ).filter(
    (condition) => !isListed(condition) && !refused.some((one) => fold(one) === fold(condition)),
  );
  const { miles, reason: near } = nearness(child, home, places);
  const declined = unavailable(home, wanted);
  const checks = weighChecks(home, wanted, checksInUse);

  const warnings = [
    ...closing(home, wanted.endDate),
    ...(home.licensed ? [] : [licenseWarning(home)]),
    ...checks.warnings,
    ...declined,
    ...room.warnings,
    ...(refusedLevel ? [say('Not willing or able to give {{level, term}} care', { level })] : []),
    ...refused.map((condition) =>
      say('Would rather not care for: {{condition, term}}', { condition }),
    ),
    ...(fewest ?? []),
  ];
  const reasons = [
    home.siblings > 0 && say('Siblings already here: {{siblings}}', { siblings: home.siblings }),
    home.licensed && beds > 0 && beds < Infinity && say('Free beds: {{beds}}', { beds }),
    near,
    home.availability !== null && declined.length === 0 && say('The family says it is available'),
    level !== null && !refusedLevel && say('Has not ruled out {{level, term}} care', { level }),
    fewest?.length === 0 && say("Fits the family's preferences"),
    child.conditions.length > 0 &&
      refused.length + unlisted.length === 0 &&
      say('None of its least desired conditions'),
  ].filter((one) => typeof one === 'object');
  const notes = [...checks.notes, ...notCompared(child, home, unlisted, places), ...room.notes];
  return {
    warnings,
    reasons,
    notes,
    miles,
    withSiblings: home.siblings > 0,
    rank: checks.rank,
    ofChecks: checks.warnings.length,
  };
}

type Assessment = ReturnType<typeof assess>;

const distinct = (phrases: Phrase[]) => [
  ...new Map(phrases.map((phrase) => [JSON.stringify(phrase), phrase])).values(),
];

/** For children who go together. Each takes a bed from the next, and a reason must hold for them all. */
export function assessTogether(
  [first, ...others]: Together<Needs & { id: string }>,
  home: Candidate,
  wanted: Wanted,
  rules: Parameters<typeof assess>[3],
): Assessment {
  const beds = [first, ...others].map(({ id, birthDate }) => ({
    ...wanted,
    childId: id,
    birthDate,
  }));
  const own = assess(first, home, wanted, rules);
  const further = others.map((child, index) =>
    assess(child, { ...home, stays: [...home.stays, ...beds.slice(0, index + 1)] }, wanted, rules),
  );
  return {
    ...own,
    warnings: distinct([own, ...further].flatMap(({ warnings }) => warnings)),
    notes: distinct([own, ...further].flatMap(({ notes }) => notes)),
    reasons: own.reasons.filter(({ text }) =>
      further.every(({ reasons }) => reasons.some((reason) => reason.text === text)),
    ),
  };
}

export const otherWarnings = ({ warnings, ofChecks }: Assessment) => warnings.length - ofChecks;

/** Siblings stay together if they can. Then homes whose checks are in order, the fewest other warnings, and the nearest. */
export const bestFirst = (a: Assessment, b: Assessment) =>
  Number(b.withSiblings) - Number(a.withSiblings) ||
  a.rank - b.rank ||
  otherWarnings(a) - otherWarnings(b) ||
  a.miles - b.miles;
