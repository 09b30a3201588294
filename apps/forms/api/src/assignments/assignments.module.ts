import { BUILD_FORMS, formAssigned, REVIEW_FORMS } from '@hearth/forms-contract';
import { Declares } from '@hearth/server/http';
import { on } from '@hearth/server/outbox';
import { Module } from '@nestjs/common';

import { assignmentsController } from './assignments.controller';
import { StoredAssignment } from './entities';
import { tellAssigned } from './tell-assigned';

@Module({
  controllers: [
    { path: 'assignments', name: 'assignments', access: BUILD_FORMS, whom: 'every home' },
    {
      path: 'providers/:providerId/assignments',
      name: 'homeAssignments',
      access: REVIEW_FORMS,
      whom: 'one home',
    },
  ].map(assignmentsController),
})
@Declares({ entities: [StoredAssignment], handlers: [on(formAssigned, tellAssigned)] })
export class AssignmentsModule {}
