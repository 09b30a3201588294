import { useHomeId, useRead } from '@hearth/web';

export const useChecklist = () =>
  useRead('/api/provider-records/providers/{providerId}/checklist', {
    path: { providerId: useHomeId() },
  });

export const sentFileUrl = (providerId: string, submissionId: string, fileId: string) =>
  `/api/provider-records/providers/${providerId}/checklist/submissions/${submissionId}/files/${fileId}`;
