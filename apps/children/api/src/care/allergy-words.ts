// Allergies in free text. It errs toward finding one, since a miss would read as none.
import { fold } from '@hearth/server/sections';

const allergens = {
  Peanuts: /\b(peanut|mani\b|cacahuate)/,
  Nuts: /\b(nuts?|almonds?|cashews?|walnuts?|pecans?|nuez|nueces)\b/,
  Shellfish: /\b(shellfish|shrimp|seafood|marisco|camaron)/,
  Fish: /\b(fish|pescado)\b/,
  Eggs: /\b(eggs?|huevos?)\b/,
  Milk: /\b(milk|dairy|lactos[ea]|leche|lacteos)\b/,
  Wheat: /\b(wheat|gluten|trigo)\b/,
  Soy: /\b(soya?|soybeans?)\b/,
  Sesame: /\b(sesame|ajonjoli)\b/,
  'Insect stings': /\b(bees?|wasps?|stings?|abejas?|avispas?)\b/,
  Latex: /\blatex\b/,
  Penicillin: /\b(penicil|pcn\b)/,
  Amoxicillin: /\bamoxicil/,
  'Sulfa drugs': /\bsulfas?\b/,
};

const ALLERGY =
  /al+erg|anaphyla|anafila|\bepi ?pen|auto ?in[jy]ector|\bhives\b|intoleran|celiac|hay fever|(severe|bad|adverse|drug) reaction|(throat|lips?|tongue|face)( \w+){0,2} swell/;

const DENIAL =
  /\b(no|not|without|sin|ninguna) ((known|any?|tiene|hay|es) )?((drug|food|medication|medicine) )?al+erg\w*( known| conocidas?)?|\bal+erg\w* (none|ninguna)( known)?\b/g;

const NONE =
  /^(al+erg(y|ies|ias) )?(none( known| reported| that (i|we) know of)?|no|nka( nkda)?|nkda nka|nil|ninguna?( conocida)?|(no|sin|ninguna)( known| tiene)? al+erg(y|ies|ias?)( known| conocidas?)?)$/;

const NO_ANSWER = /^(n a|na|unknown|not known|unsure|tbd|no se|desconocid[oa]|)$/;

/** It denies only some kinds, so it is neither an allergy nor "none known". */
const NONE_OF_A_KIND = /^(nkda|no( known)? (drug|medication|food) al+erg(y|ies))$/;

const wordsOf = (text: string | null) =>
  (text?.split(/[^\p{L}\p{M}\d]+/u) ?? []).map(fold).join(' ').trim();

export const saysNone = (text: string | null) => NONE.test(wordsOf(text));

/** Whether an answer to "allergic to what?" names anything. */
export const namesSomething = (text: string | null) =>
  ![NONE, NO_ANSWER, NONE_OF_A_KIND].some((pattern) => pattern.test(wordsOf(text)));

export const speaksOfAllergy = (text: string | null) =>
  ALLERGY.test(wordsOf(text).replace(DENIAL, ''));

/** A fear of bees is no allergy to them. */
export const namesAllergen = (text: string | null) =>
  allergensIn(text).length > 0 && !/phobia|fear|afraid|miedo/.test(wordsOf(text));

/** The common allergens that a text names, in words of our own. */
export function allergensIn(text: string | null): string[] {
  const words = wordsOf(text);
  return Object.entries(allergens).flatMap(([name, pattern]) => (pattern.test(words) ? name : []));
}

export const isSameAllergen = (one: string | null, other: string | null) =>
  wordsOf(one) === wordsOf(other);
