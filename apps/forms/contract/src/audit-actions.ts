/** In the words of the audit trail's screen. */
export const formActions = {
  'form.submit': 'Submitted a form',
  'form.addendum': 'Added to a form',
  'form.review': 'Reviewed a form',
  'claim.decide': 'Moved a mileage claim on',
  'batch.create': 'Made a payment batch',
  'batch.pay': 'Marked a batch paid',
  'lead.create': 'Sent a referral',
  'lead.update': 'Worked on a lead',
  'form.draft': 'Began a draft',
  'form.discard': 'Discarded a draft',
} as const;

declare module '@hearth/contracts' {
  interface AuditActions {
    forms: keyof typeof formActions;
  }
}
