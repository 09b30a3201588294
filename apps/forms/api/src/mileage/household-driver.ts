import { wordsOfName } from '@hearth/contracts';

const BETWEEN_PEOPLE = /[,;/&+(]|\s(?:and|or|y|o)\s/i;
const NO_NAME = /^(mr|mrs|ms|miss|sr|sra|the|will|do|drives?|driving|maneja)$/;
const OURSELVES =
  /^(i|ill|me|myself|self|we|us|yo|nosotr[oa]s|caregiver|foster (parents?|mom|mother|dad|father|family))$/;

/** Whether "Who drives" names someone of a household, as in "Sam", "Mrs. Okafor", "Grace or Dana" and "me". */
export function isOfHousehold(driver: string, members: string[]) {
  const names = members.map(wordsOfName);
  return driver.split(BETWEEN_PEOPLE).some((person) => {
    const all = wordsOfName(person);
    const words = all.filter((word) => !NO_NAME.test(word));
    // Will may be a name.
    const named = words.length > 0 ? words : all;
    return (
      OURSELVES.test(words.join(' ')) ||
      (named.length > 0 &&
        names.some((name) => named.every((word) => name.some((own) => own.startsWith(word)))))
    );
  });
}
