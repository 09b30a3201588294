/** In the words of the audit trail's screen. */
export const formActions = {
  'form.submit': 'Submitted a form',
  'form.addendum': 'Added to a form',
  'form.review': 'Reviewed a form',
  'form.return': 'Returned a form',
  'form.assign': 'Assigned a form',
  'form.reassign': 'Changed how a form is assigned',
  'form.export': 'Exported the answers to a form',
  'claim.decide': 'Moved a mileage claim on',
  'batch.create': 'Made a payment batch',
  'batch.pay': 'Marked a batch paid',
  'lead.create': 'Sent a referral',
  'lead.update': 'Worked on a lead',
  'form.draft': 'Began a draft',
  'form.discard': 'Discarded a draft',
  'design.create': 'Began building a form',
  'design.update': 'Edited a form in the builder',
  'design.publish': 'Published a form',
  'design.retire': 'Retired a form',
  'design.restore': 'Brought back a retired form',
  'design.delete': 'Deleted an unpublished form',
} as const;

declare module '@hearth/contracts' {
  interface AuditActions {
    forms: keyof typeof formActions;
  }
}
