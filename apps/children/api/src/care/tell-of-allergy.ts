import { allergies, childPaths } from '@hearth/children-contract';
import type { SectionTable } from '@hearth/server/sections';
import { childOf } from '../medications/ordering';
import { tellHomes } from '../medications/tell';

/** What a carer acts on. */
const FACTS = [...Object.keys(allergies.proposal ?? {}), 'endDate'];

export const tellOfAllergy: SectionTable['afterWrite'] = async (tx, visit, row, was) => {
  if (was && FACTS.every((name) => was[name] === row[name])) return;
  const childId = childOf(visit);
  await tellHomes(tx, childId, {
    title: { text: "A child's allergies have changed" },
    link: `${childPaths.allergies}?child=${childId}`,
    about: row.id,
    senderId: visit.caller.id,
  });
};
