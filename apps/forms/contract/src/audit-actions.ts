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
  'visit.submit': 'Sent a visit or a note',
  'visit.addendum': 'Added to a visit or a note',
  'visit.approve': 'Approved a visit',
  'visit.return': 'Returned a visit',
  'visit.reopen': 'Took back a decision on a visit',
  'visit.withdraw': 'Took a visit back to correct it',
  'visit.strike': 'Struck out a visit or a note',
  'visit.restore': 'Put back a visit or a note',
  'visit.share': 'Shared a visit or a note',
  'visit.unshare': 'Stopped sharing a visit or a note',
  'follow-up.done': 'Marked a follow-up done',
  'follow-up.undone': 'Marked a follow-up not done',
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
