/** In the words of the audit trail's screen. */
export const childActions = {
  'child.search': 'Listed children',
  'child.open': "Opened a child's record with a reason",
  'child.close': 'Closed a record that was opened with a reason',
  'child.review-opening': 'Reviewed why a record was opened',
  'child.message': 'Wrote to a case team member',
  'dose.record': 'Recorded a dose',
  'dose.correct': 'Corrected a dose',
  'dose.undo': 'Took back a dose that was just recorded',
  'dose.count': 'Recorded a count of a controlled drug',
  'dose.void-count': 'Struck out or restored a count',
  'dose.withdraw-report': 'Took back a reported prescription',
  'dose.sign': "Signed a month's medication record",
  'dose.reminders': 'Turned dose reminders on or off',
  'offer.send': 'Offered a child to homes',
  'offer.add-homes': 'Added homes to an offer',
  'offer.deadline': "Moved an offer's deadline",
  'offer.see': 'Opened an offer',
  'offer.answer': 'Answered an offer',
  'offer.call': 'Logged a call about an offer',
  'offer.confirm': 'Confirmed a home for an offer',
  'offer.close': 'Closed an offer',
  'offer.reopen': 'Reopened an offer',
  'respite.ask': 'Asked for respite',
  'respite.change': 'Changed a respite request',
  'respite.cancel': 'Canceled a respite request',
  'respite.decline': 'Declined a respite request',
} as const;

declare module '@hearth/contracts' {
  interface AuditActions {
    children: keyof typeof childActions;
  }
}
