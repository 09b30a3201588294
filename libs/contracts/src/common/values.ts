import { parsePhoneNumberFromString } from 'libphonenumber-js/min';
import * as z from 'zod';
import { ruleMessage } from '../language/phrased';
import { cleanText } from './clean-text';

const REQUIRED = 'Fill this in';

/** An error message that tells a missing value from a wrong one. */
export const orRequired = (message: string | (() => string), missing = REQUIRED) => ({
  error: ({ input }: { input?: unknown }) =>
    input === undefined || input === null || input === ''
      ? missing
      : typeof message === 'string'
        ? message
        : message(),
});

export const text = (max: number, missing = REQUIRED) =>
  z
    .string(orRequired('Enter text', missing))
    .overwrite(cleanText)
    .trim()
    .max(max, {
      error: ruleMessage('Use at most {{max}} characters', { max: max.toLocaleString('en-US') }),
    });

export const requiredText = (max: number, missing = REQUIRED) => text(max, missing).min(1, missing);

export const emailAddress = requiredText(254)
  .toLowerCase()
  .pipe(z.email('Enter an email address like name@example.org'));

export const phoneNumber = requiredText(40).transform((typed, context) => {
  const phone = parsePhoneNumberFromString(typed, { defaultCountry: 'US', extract: false });
  if (phone?.isPossible()) {
    return phone.countryCallingCode === '1' ? phone.formatNational() : phone.formatInternational();
  }
  context.addIssue('Enter a phone number with its area code, like (316) 555-0142');
  return z.NEVER;
});

export const calendarDate = (missing = REQUIRED) =>
  z.iso
    .date(orRequired('Enter a real date', missing))
    .refine((date) => date >= '1900' && date < '2200', 'Enter a year between 1900 and 2199');

export const instant = z.iso.datetime();

export const clockTime = z.iso.time({ precision: -1, ...orRequired('Enter a time, like 3:30 PM') });

export const clockTimes = requiredText(200)
  .overwrite((text) => [...new Set(text.split(/[, ]+/).filter(Boolean))].toSorted().join(', '))
  .regex(/^(?:(?:[01]\d|2[0-3]):[0-5]\d(?:, |$))+$/, 'Enter times like 08:00, 20:00');

export const version = z.int32().min(1);

/** A text in an answer, which may be empty. */
export const maybe = z.string().nullable();
