const surname = (name) => encodeURIComponent(name.split(/[ ,]+/).at(-1));
const homeName = ({ homeName: name }) => encodeURIComponent(name.split(',')[0]);

/** Searches, filters and unpaged lists. `{…}` stands for something of one family's. */
const further = [
  ['family', '/providers/{providerId}/todos'],
  ['family', '/children/providers/{providerId}/children'],
  ['family', '/provider-records/providers/{providerId}/training-hours'],
  ['family', '/forms/providers/{providerId}/context'],
  ['family', '/forms/providers/{providerId}/past-trips'],
  ['family', '/forms/providers/{providerId}/daily-logs?child={childId}'],
  ['family', '/children/waiting?county=Sedgwick%2C%20KS&contiguous=true&youngest=2&oldest=9'],
  ['family', '/content-management/published?search=training'],
  ['family', '/provider-records/providers/{providerId}/checklist'],
  ['worker', '/provider-records/licensing/pipeline?scope=mine'],
  ['worker', '/provider-records/licensing/grid?scope=mine'],
  ['admin', '/provider-records/licensing/pipeline?stage=verify'],
  ['admin', '/provider-records/licensing/pipeline?stage=ended'],
  ['admin', '/provider-records/licensing/grid?show=lapsed'],
  ['admin', '/provider-records/licensing/grid?search={homeName}'],
  ['worker', '/conversations?show=unread'],
  ['admin', '/conversations?scope=all'],
  ['worker', '/work-queue?scope=mine'],
  ['worker', '/work-queue?scope=mine&kind=training'],
  ['worker', '/provider-records/providers?scope=mine'],
  ['worker', '/work-queue?scope=all&kind=safety'],
  ['worker', '/children/children?status=placed'],
  ['admin', '/providers/{providerId}/timeline'],
  ['admin', '/child/{childId}/timeline'],
  ['admin', '/work-queue?scope=all'],
  ['admin', '/work-queue?scope=all&kind=mileage&page=2'],
  ['admin', '/provider-records/providers?search={homeName}'],
  ['admin', '/provider-records/providers?search={homeNumber}'],
  ['admin', '/provider-records/providers?type=Kinship%20Home&page=3'],
  ['admin', '/provider-records/caseloads'],
  ['admin', '/providers/{providerId}/logins'],
  ['admin', '/children/children?search={childName}'],
  ['admin', '/children/children?search={childNumber}'],
  ['admin', '/children/children?status=unplaced'],
  ['admin', '/children/children/{childId}/matches?search={homeName}'],
  ['admin', '/forms/leads?search={homeName}'],
  ['admin', '/forms/lead-sources'],
  ['admin', '/search?words={homeName}'],
  ['admin', '/search?words=555-0142'],
  ['admin', '/search?words=r-12'],
  ['worker', '/search?words={childName}'],
  ['worker', '/search?words=ma'],
  ['admin', '/staff-users?search={name}'],
  ['worker', '/figures'],
  ['admin', '/figures'],
  ['admin', '/figures/choices'],
  ...['worker', 'admin'].flatMap((who) => [
    [who, '/forms/figures/groups?figure=visits-on-time'],
    [who, '/forms/figures/rows?figure=visits-on-time'],
    [who, '/children/figures/groups?figure=moves&by=team'],
    [who, '/provider-records/figures/groups?figure=open-beds'],
  ]),
  ['admin', '/audit?person={username}'],
  ['admin', '/audit?home={homeNumber}'],
  ['admin', '/audit?child={childNumber}'],
  ['admin', '/audit?from={placedOn}&to={placedOn}'],
];

/** The gateway's own lists ask these, a figure's rows need its name, and the demo's mailbox is no part of a real portal. */
const MEASURED_ELSEWHERE = /\/work-queue$|\/figures\/rows$|^\/demo\//;

const FAMILIES_READ =
  /\{providerId\}(?!\/statement-lines|\/checks$|\/checklist\/submissions$)|\/waiting|\/published/;

/** Every paged list of the API that needs no record's id, and the further reads above. */
export function readsOf({ paths }) {
  const paged = Object.entries(paths)
    .filter(([, { get }]) => get?.parameters?.some(({ name }) => name === 'page'))
    .map(([path]) => path.replace('/api', ''))
    .filter((path) => !path.includes('{id}') && !MEASURED_ELSEWHERE.test(path))
    .map((path) => [FAMILIES_READ.test(path) ? 'family' : 'admin', path]);
  return [...paged, ...further].map(([who, path]) => ({ who, path }));
}

/** A read's path for one family. */
export function pathFor(path, family) {
  const values = {
    ...family,
    name: surname(family.name),
    childName: surname(family.childName),
    homeName: homeName(family),
  };
  return path.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}
