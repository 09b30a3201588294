import { createContext, use } from 'react';

/** The API path of what a form is about. Its uploads go to `/files` under it, and its sections lie there. */
export type Place = string;

export const FormPlace = createContext<Place | undefined>(undefined);

/** Set around a form that goes out through the outbox, where its files can wait with it. */
export const FilesCanWait = createContext(false);

/** Set around a form that is only tried out. */
export const FilesGoNowhere = createContext(false);

export function usePlace(): Place {
  const place = use(FormPlace);
  if (!place) throw new Error('This form needs a place');
  return place;
}
