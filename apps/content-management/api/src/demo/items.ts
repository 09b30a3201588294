import {
  contentPaths,
  type ContentValues,
  type KindName,
} from '@hearth/content-management-contract';
import { formPaths } from '@hearth/forms-contract';
import { fromToday } from '@hearth/server/demo';
import { b, bullets, html, p } from '../items/markup';
import type { Scene } from './pictures';

/** `scene` becomes its picture, and `pdf` the paragraphs of its file. */
export type DemoItem = ContentValues & { scene?: Scene; pdf?: string[]; draft?: boolean };

const shown = (from: number, to: number) => ({
  beginDate: fromToday(from),
  endDate: fromToday(to),
});
const at = (days: number, beginTime: string, endTime: string) =>
  ({ date: fromToday(days), beginTime, endTime, timeZone: 'America/Chicago' }) as const;
const inWords = (days: number, part: Intl.DateTimeFormatOptions) =>
  new Date(fromToday(days)).toLocaleDateString('en-US', { ...part, timeZone: 'UTC' });
const edition = (days: number) => inWords(days, { month: 'long', year: 'numeric' });
const awarded = (days: number) => ({
  date: fromToday(days),
  month: inWords(days, { month: 'long' }),
  year: Number(fromToday(days).slice(0, 4)),
});

/** Everyone and everything here is made up. */
export const demoItems = (): Partial<Record<KindName, DemoItem[]>> => ({
  slides: [
    {
      title: 'Every child needs a place to feel at home',
      scene: 'home',
      link: formPaths.inquiry,
      isPublic: true,
    },
    {
      title: 'Raising a relative’s child? We can help',
      scene: 'grandparent',
      link: contentPaths.whatWeDo,
      isPublic: true,
    },
    {
      title: 'Kansas needs homes for brothers and sisters',
      scene: 'sunflowers',
      link: formPaths.publicPowerOfYou,
      states: ['KS'],
      isPublic: true,
    },
  ],
  announcements: [
    {
      title: 'Coats and school supplies are ready for pickup',
      category: 'Support for families',
      text: html(
        p('Thanks to our neighbors, every child in care can have a warm coat and a full backpack.'),
        bullets(
          'Come to any office on a weekday, from 9 to 4.',
          'Bring the child’s sizes. You need no appointment.',
        ),
      ),
      scene: 'books',
      ...shown(-3, 40),
    },
    {
      title: 'Preparation classes are open for new families',
      category: 'Recruitment',
      text: p(
        'Ten evenings, with supper and child care provided. Come to the first one with no promise to come to the second.',
      ),
      link: formPaths.inquiry,
      scene: 'family',
      featured: true,
      isPublic: true,
      ...shown(-8, 60),
    },
    {
      title: 'A support line for kinship caregivers',
      category: 'Support for families',
      text: p(
        'Talk with a grandparent who has been where you are. Call (785) 555-0190 on weekday evenings.',
      ),
      scene: 'grandparent',
      homeTypes: ['Kinship Home'],
      ...shown(-12, 90),
    },
    {
      title: 'Nebraska renewal visits are being booked',
      category: 'Policy',
      text: p('Your worker will call to set a day. Have your pet and insurance records ready.'),
      scene: 'home',
      states: ['NE'],
      ...shown(-5, 30),
    },
    {
      title: 'Thank you for a wonderful picnic',
      category: 'News',
      scene: 'sunflowers',
      ...shown(-120, -90),
    },
    { title: 'Camp scholarships', category: 'News', draft: true },
  ],
  events: [
    {
      title: 'Information night for new families',
      location: 'Wichita office, 200 Example Plaza',
      text: p('Meet foster parents and staff, and ask anything.'),
      inPerson: true,
      featured: true,
      isPublic: true,
      ...at(9, '18:30', '20:00'),
    },
    {
      title: 'Kinship coffee hour',
      location: 'Topeka office, 45 Sample St',
      text: p('Children are welcome, and there is a playroom.'),
      inPerson: true,
      homeTypes: ['Kinship Home'],
      ...at(2, '10:00', '11:00'),
    },
    {
      title: 'Helping a child sleep',
      location: 'Online',
      text: p('A class with a children’s therapist. It counts as two hours with an instructor.'),
      link: 'https://meet.example.org/sleep',
      virtual: true,
      ...at(4, '19:00', '21:00'),
    },
    {
      title: 'Family day at the zoo',
      location: 'Wichita',
      date: fromToday(20),
      allDay: true,
      inPerson: true,
      states: ['KS'],
    },
    {
      title: 'Caregiver conference',
      location: 'Lincoln',
      date: fromToday(45),
      lastDate: fromToday(46),
      allDay: true,
      inPerson: true,
      virtual: true,
      isPublic: true,
    },
    {
      title: 'Car seat check',
      location: 'Wichita office',
      inPerson: true,
      ...at(-6, '09:00', '12:00'),
    },
  ],
  links: [
    {
      title: 'Become a foster parent',
      link: formPaths.referral,
      category: 'Getting started',
      text: p('Tell us a little about your home.'),
      scene: 'home',
      isPublic: true,
      visitorsOnly: true,
    },
    {
      title: 'Help with school',
      link: 'https://school.example.org/',
      category: 'School',
      text: p('Enrolling, meals and tutoring.'),
      scene: 'books',
      isPublic: true,
    },
    {
      title: 'Find a doctor or dentist',
      link: 'https://health.example.org/',
      category: 'Health',
      text: p('Clinics that take a child’s Medicaid card.'),
      scene: 'family',
    },
  ],
  'carousel-documents': [
    {
      title: 'Information night flyer',
      pdf: ['Meet foster parents and staff, and ask anything.'],
      isPublic: true,
    },
  ],
  newsletters: [
    {
      title: `Around the Table, ${edition(-10)}`,
      category: 'Foster families',
      date: fromToday(-10),
      text: p('Easier goodbyes after visits, and five suppers that children will eat.'),
      pdf: ['Plan something quiet for the hour after a family visit.'],
    },
    {
      title: `Year in review, ${edition(-45)}`,
      category: 'Agency news',
      date: fromToday(-45),
      text: p('What our families made possible.'),
      pdf: ['Thank you to every family that opened its door.'],
      isPublic: true,
    },
  ],
  documents: [
    {
      title: 'Handbook for foster and kinship parents',
      category: 'parenthandbook',
      text: p('Your first week, visits, school, health care and whom to call.'),
      pdf: ['In the first week, enroll the child in school and book a checkup.'],
    },
    {
      title: 'A first guide for relatives',
      category: 'parenthandbook',
      text: p('For when a child arrives with little warning.'),
      homeTypes: ['Kinship Home'],
      pdf: ['You do not have to know everything today.'],
    },
    {
      title: 'Payment dates for this year',
      category: 'paymentschedule',
      text: p('The day on which each month’s payment is sent.'),
      pdf: ['Payments are sent on the 5th and the 20th.'],
    },
    {
      title: 'Kansas home safety checklist',
      category: 'fosterhomeregulation',
      text: p('What your worker looks at in the yearly walk-through.'),
      states: ['KS'],
      pdf: ['Test each smoke alarm, and lock up medicine.'],
    },
    {
      title: 'Nebraska home safety checklist',
      category: 'fosterhomeregulation',
      states: ['NE'],
      pdf: ['Test each smoke alarm, and lock up medicine.'],
    },
  ],
  forms: [
    {
      title: 'Medical visit record',
      category: 'DCF_FORM',
      date: fromToday(-200),
      text: p('Take this to every appointment, and have the doctor sign it.'),
      pdf: ['Child:', 'Date of visit:', 'Doctor’s notes:'],
    },
    {
      title: 'Out-of-state travel request',
      category: 'SFM_FORM',
      date: fromToday(-90),
      text: p('Give it to your worker two weeks before the trip.'),
      pdf: ['Where to:', 'Dates:'],
    },
    {
      title: 'Home floor plan',
      category: 'INITIAL_LICENSING_FORM',
      isPublic: true,
      date: fromToday(-300),
      text: p('Draw each floor, with its exits and smoke alarms.'),
      pdf: ['Draw each floor below.'],
    },
    {
      title: 'Fire and tornado drill record',
      category: 'ANNUAL_RENEWAL_LICENSING',
      date: fromToday(-60),
      text: p('Note each drill as you hold it.'),
      pdf: ['Date of drill:', 'Minutes taken:'],
    },
  ],
  recognition: [
    {
      title: 'The Lindqvists have room for one more',
      category: 'KS',
      caption: 'Maren and Tom Lindqvist',
      text: p(
        'In twelve years of fostering, Maren and Tom have never missed a school play. They now coach our newest families.',
      ),
      scene: 'family',
      isPublic: true,
      ...awarded(-15),
    },
  ],
  updates: [
    {
      title: 'Claim several trips at once',
      date: fromToday(-7),
      text: p(
        `A mileage claim can hold all of a month’s trips. Choose ${b('Repeat a past trip')} for the ones that you drive often.`,
      ),
    },
    {
      title: 'Offices close for severe weather',
      date: fromToday(-30),
      text: p('When the schools close, so do we. The emergency line is always answered.'),
      isPublic: true,
    },
  ],
  contacts: [
    {
      title: 'Noor Haddad',
      jobTitle: 'Adoption supervisor',
      phone: '(316) 555-0181',
      email: 'noor.haddad@agency.example',
    },
    { title: 'Eli Marsh', jobTitle: 'Support after adoption', email: 'eli.marsh@agency.example' },
  ],
});
