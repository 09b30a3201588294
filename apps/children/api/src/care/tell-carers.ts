// The homes that have a child hear of each change to what they must act on.
import { allergies, childConditions, childContacts } from '@hearth/children-contract';
import type { Section } from '@hearth/contracts';
import type { SectionTable } from '@hearth/server/sections';
import type { ImportNews } from '../homes/tell-of-import';
import { childOf } from '../medications/ordering';
import { tellHomes } from '../medications/tell';

type Watched = ImportNews & { section: Section };

const factsOf = ({ proposal = {} }: Section) => [...Object.keys(proposal), 'endDate'];

export const watched: Watched[] = [
  {
    section: allergies,
    title: { text: "A child's allergies have changed" },
    facts: factsOf(allergies),
  },
  {
    section: childConditions,
    title: { text: "A child's conditions have changed" },
    facts: ['condition', 'explanation', 'endDate'],
  },
  {
    section: childContacts,
    title: { text: 'Who may have contact with a child has changed' },
    facts: ['name', 'contact', 'terms', 'beginDate', 'endDate'],
    harmless: { field: 'contact', value: 'Permitted' },
  },
];

export const tellOfWrite =
  ({ section, title, facts, harmless }: Watched): SectionTable['afterWrite'] =>
  async (tx, visit, row, was) => {
    if (was && facts.every((name) => was[name] === row[name])) return;
    if (harmless && [row, was ?? row].every((one) => one[harmless.field] === harmless.value))
      return;
    const childId = childOf(visit);
    await tellHomes(tx, childId, {
      title,
      link: `${section.path}?child=${childId}`,
      about: row.id,
      senderId: visit.caller.id,
    });
  };
