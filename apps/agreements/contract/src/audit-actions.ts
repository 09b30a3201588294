/** In the words of the audit trail's screen. */
export const agreementActions = {
  'agreement.step': 'Moved an agreement on',
  'agreement.verify': 'Checked a PDF against the agreements',
  'template.save': 'Saved an agreement template',
} as const;

declare module '@hearth/contracts' {
  interface AuditActions {
    agreements: keyof typeof agreementActions;
  }
}
