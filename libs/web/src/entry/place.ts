import { createContext, use } from 'react';

/** The API path of what a form is about. Its uploads go to `/files` under it, and its sections lie there. */
export type Place = string;

export const FormPlace = createContext<Place | undefined>(undefined);

export function usePlace(): Place {
  const place = use(FormPlace);
  if (!place) throw new Error('This form needs a place');
  return place;
}
