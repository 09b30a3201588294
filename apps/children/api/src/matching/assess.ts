import { ageOn, type Phrase, type StayKind } from '@hearth/contracts';
import { findCounty, fold, milesBetween, type StateRule } from '@hearth/server';

/** What matching may know of a child. Race is not among it, and must never be. */
export interface Needs {
  birthDate: string;
  gender: string | null;
  levelOfCare: string | null;
  county: string | null;
  state: string | null;
  conditions: string[];
}

interface Preference {
  youngestAge: number | null;
  oldestAge: number | null;
  gender: string | null;
  capacity: number | null;
  ageIsFlexible: boolean;
  genderIsFlexible: boolean;
  respiteOnly: boolean;
  willTakeRespite: boolean;
}

export interface Offer {
  today: string;
  active: boolean;
  county: string | null;
  state: string;
  licensed: boolean;
  licensedUntil: string | null;
  capacity: number | null;
  caregivers: number;
  /** Birth dates, where they are known. */
  ownChildren: (string | null)[];
  placedChildren: string[];
  siblings: number;
  refusedLevels: string[];
  refusedConditions: string[];
  preferences: Preference[];
}

const say = (text: string, values?: Phrase['values']): Phrase => ({ text, values });

function monthsOld(birthDate: string, today: string): number {
  const months = (date: string) => Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7));
  return months(today) - months(birthDate) - (today.slice(8) < birthDate.slice(8) ? 1 : 0);
}

/** Each limit that counts this child, with the room that it has left for them. */
function limits(child: Needs, home: Offer, rule: StateRule) {
  const { today, state } = home;
  const own = home.ownChildren.filter((born) => !born || ageOn(born, today) < 16);
  const alone = home.caregivers === 1;
  const fostered = home.placedChildren.length;
  const younger = (months: number) =>
    monthsOld(child.birthDate, today) < months
      ? [...own, ...home.placedChildren].filter((born) => born && monthsOld(born, today) < months)
          .length
      : undefined;
  const wished = home.preferences.flatMap(({ capacity }) => capacity ?? []);
  const all: [limit: number | null, taken: number | undefined, text: string][] = [
    [home.capacity, fostered, 'Full: its license allows {{limit}}'],
    [
      wished.length > 0 ? Math.max(...wished) : null,
      fostered,
      'Full: the family asked for at most {{limit}}',
    ],
    [rule.maxFosterChildren, fostered, 'Full: {{state}} allows {{limit}} foster children'],
    [
      (alone ? rule.oneParentMaxChildren : null) ?? rule.maxChildren,
      fostered + own.length,
      'Full: {{state}} allows this home {{limit}} children in all',
    ],
    [
      rule.maxUnder18Months,
      younger(18),
      'Full: {{state}} allows {{limit}} children under 18 months',
    ],
    [
      (alone ? rule.oneParentMaxUnderSix : null) ?? rule.maxUnderSix,
      younger(72),
      'Full: {{state}} allows this home {{limit}} children under six',
    ],
  ];
  return all.flatMap(([limit, taken, text]) =>
    limit === null || taken === undefined
      ? []
      : { room: limit - taken, warning: say(text, { limit, state }) },
  );
}

function objections(child: Needs, age: number, kind: StayKind, wish: Preference): Phrase[] {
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
    kind === 'Primary' && wish.respiteOnly && say('The family takes only respite'),
    kind === 'Respite' &&
      !wish.respiteOnly &&
      !wish.willTakeRespite &&
      say('The family has not offered respite'),
  ].filter((one) => typeof one === 'object' && one !== null);
}

export function nearness(
  child: Needs,
  home: Pick<Offer, 'county' | 'state'>,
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

function licenseWarning({ licensedUntil: date, today }: Offer): Phrase {
  return date && date < today
    ? say('Its license ended {{date, day}}', { date })
    : say('It has no license in force');
}

/** What speaks for and against a home for a child. A warning never blocks a placement. */
export function assess(child: Needs, home: Offer, rule: StateRule, kind: StayKind) {
  const { levelOfCare: level } = child;
  const rooms = limits(child, home, rule);
  const beds = Math.min(...rooms.map(({ room }) => room));
  const [fewest] = home.preferences
    .map((wish) => objections(child, ageOn(child.birthDate, home.today), kind, wish))
    .toSorted((a, b) => a.length - b.length);
  const refusedLevel = level !== null && home.refusedLevels.includes(level);
  const refused = child.conditions.filter((condition) =>
    home.refusedConditions.some((one) => fold(one) === fold(condition)),
  );
  const { miles, reason: near } = nearness(child, home);

  const warnings = [
    ...(home.active ? [] : [say('This home is closed')]),
    ...(home.licensed ? [] : [licenseWarning(home)]),
    ...rooms.filter(({ room }) => room < 1).map(({ warning }) => warning),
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
    level !== null && !refusedLevel && say('Has not ruled out {{level, term}} care', { level }),
    fewest?.length === 0 && say("Fits the family's preferences"),
    child.conditions.length > 0 &&
      refused.length === 0 &&
      say('None of its least desired conditions'),
  ].filter((one) => typeof one === 'object');
  return { warnings, reasons, miles, withSiblings: home.siblings > 0 };
}

type Assessment = ReturnType<typeof assess>;

/** Siblings stay together if they can. Then the fewest warnings, then the nearest. */
export const bestFirst = (a: Assessment, b: Assessment) =>
  Number(b.withSiblings) - Number(a.withSiblings) ||
  a.warnings.length - b.warnings.length ||
  a.miles - b.miles;
