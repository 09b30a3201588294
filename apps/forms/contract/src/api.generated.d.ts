// Made by `npm run client` from the OpenAPI document.
export interface paths {
    "/api/forms/answers/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A spreadsheet of all answers to one of the agency's forms, by its design's id
         * @description Access: children:browse
         */
        get: operations["custom-forms.answers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/assignments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * How a form is assigned to every home, and how many are owed
         * @description Access: forms:build
         */
        get: operations["assignments.list"];
        put?: never;
        /**
         * Assign a form to every home
         * @description Access: forms:build
         */
        post: operations["assignments.create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/assignments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Change, end or resume an assignment
         * @description Access: forms:build
         */
        put: operations["assignments.update"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/batches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Payment batches, the latest first
         * @description Access: mileage:pay
         */
        get: operations["batches.list"];
        put?: never;
        /**
         * Gather every payable claim into a batch
         * @description Access: mileage:pay
         */
        post: operations["batches.make"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/batches/{id}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A batch as CSV, for accounting
         * @description Access: mileage:pay
         */
        get: operations["batches.export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/batches/{id}/paid": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mark a batch and its claims paid, and tell the families
         * @description Access: mileage:pay
         */
        post: operations["batches.markPaid"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/blank/assessments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * An assessment to fill in by hand
         * @description Access: signed-in
         */
        get: operations["assessments.blank"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/blank/incidents": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * An incident report to fill in by hand
         * @description Access: signed-in
         */
        get: operations["incidents.blank"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/conversations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * This service's conversations with a worker's homes, or with all
         * @description Access: requests:answer
         */
        get: operations["forms.conversations.ofStaff"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/designs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The agency's own forms by title, the retired ones last
         * @description Access: forms:build
         */
        get: operations["designs.list"];
        put?: never;
        /**
         * Begin a form
         * @description Access: forms:build
         */
        post: operations["designs.create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/designs/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Its draft and its latest version
         * @description Access: forms:build
         */
        get: operations["designs.get"];
        /**
         * Save its draft, which may be unfinished
         * @description Access: forms:build
         */
        put: operations["designs.save"];
        post?: never;
        /**
         * Delete a form that was never published
         * @description Access: forms:build
         */
        delete: operations["designs.delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/designs/{id}/publish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Publish its draft. A refusal names each fault by the key of its question.
         * @description Access: forms:build
         */
        post: operations["designs.publish"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/designs/{id}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Offer a retired form again
         * @description Access: forms:build
         */
        post: operations["designs.restore"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/designs/{id}/retire": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Stop offering it
         * @description Access: forms:build
         */
        post: operations["designs.retire"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/designs/{id}/versions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Its published versions, the latest first
         * @description Access: forms:build
         */
        get: operations["designs.versions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/designs/{id}/versions/{versionId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A published version
         * @description Access: forms:build
         */
        get: operations["designs.version"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/figures": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * This service's figures of a month
         * @description Access: figures:read
         */
        get: operations["forms.figures"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/figures/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download the rows behind one figure of a month
         * @description Access: figures:read
         */
        get: operations["forms.figureExport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/figures/groups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One figure by month, team, worker or county
         * @description Access: figures:read
         */
        get: operations["forms.figureGroups"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/figures/rows": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The rows behind one figure of a month
         * @description Access: figures:read
         */
        get: operations["forms.figureRows"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/lead-sources": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * How many leads and homes each source has brought
         * @description Access: leads:work
         */
        get: operations["leads.sources"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/leads": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Leads, the open ones first
         * @description Access: leads:work
         */
        get: operations["leads.list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/leads/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A lead with its answers and notes
         * @description Access: leads:work
         */
        get: operations["leads.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/leads/{id}/notes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add a note, and set the state
         * @description Access: leads:work
         */
        post: operations["leads.work"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/leads/{id}/pdf": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The referral as it came
         * @description Access: leads:work
         */
        get: operations["leads.pdf"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/payable": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Approved claims that no batch has yet
         * @description Access: mileage:pay
         */
        get: operations["batches.payable"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/assessments/{id}/pictures/{fileId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A photo or a file of a form or of its addenda
         * @description Access: children:read
         */
        get: operations["assessments.picture"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/assignments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * How a form is assigned to one home, and how many are owed
         * @description Access: forms:review
         */
        get: operations["homeAssignments.list"];
        put?: never;
        /**
         * Assign a form to one home
         * @description Access: forms:review
         */
        post: operations["homeAssignments.create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/assignments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Change, end or resume an assignment
         * @description Access: forms:review
         */
        put: operations["homeAssignments.update"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/calendar-trips": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Trips to attended appointments and visits that are not claimed yet
         * @description Access: children:read
         */
        get: operations["mileage.calendarTrips"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/case-notes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send it. A visit goes to the supervisor, and one that was returned keeps its id.
         * @description Access: visits:record
         */
        post: operations["case-notes.submit"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/case-notes/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Its draft as typed, and the answers that were last sent
         * @description Access: visits:record
         */
        get: operations["case-notes.form"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/case-notes/{id}/addenda": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add a dated text to one that is sent
         * @description Access: visits:record
         */
        post: operations["case-notes.addendum"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/case-notes/{id}/draft": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Save a draft. 409 if another device has changed it, 410 once it is sent.
         * @description Access: visits:record
         */
        put: operations["case-notes.saveDraft"];
        post?: never;
        /**
         * Throw a draft away
         * @description Access: visits:record
         */
        delete: operations["case-notes.discardDraft"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/context": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What a home's forms are prefilled from
         * @description Access: children:read
         */
        get: operations["forms.context"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/conversations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * This service's conversations with a home
         * @description Access: records:read
         */
        get: operations["forms.conversations.ofHome"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/custom-forms/{id}/pictures/{fileId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A photo or a file of a form or of its addenda
         * @description Access: children:read
         */
        get: operations["custom-forms.picture"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/files": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Upload a file, to attach to something by its id
         * @description Access: requests:send
         */
        post: operations["forms.upload"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/follow-ups/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Mark a follow-up as done, or as not done after all
         * @description Access: visits:record
         */
        put: operations["visits.markFollowUp"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/incidents/{id}/pictures/{fileId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A photo or a file of a form or of its addenda
         * @description Access: children:read
         */
        get: operations["incidents.picture"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/log-book": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The logs and drafts of some days, about one child or all
         * @description Access: children:read
         */
        get: operations["logBook.days"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/log-book/pdf": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One PDF of a child's logs, for up to a year
         * @description Access: children:read
         */
        get: operations["logBook.pdf"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/mileage": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A home's claims and drafts
         * @description Access: records:read
         */
        get: operations["mileage.list"];
        put?: never;
        /**
         * Submit a claim, or one that was returned. The server does the sums.
         * @description Access: requests:send
         */
        post: operations["mileage.submit"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/mileage/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A draft as typed, a returned claim to revise, or any other as a document
         * @description Access: records:read
         */
        get: operations["mileage.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/mileage/{id}/claim": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A claim with its amounts, its steps and, for staff, its flags
         * @description Access: records:read
         */
        get: operations["mileage.claim"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/mileage/{id}/contracts-decision": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Approve, return or deny a claim that field staff have approved, or take an approval back
         * @description Access: mileage:pay
         */
        post: operations["mileage.decideContracts"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/mileage/{id}/draft": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Save a draft, also of a returned claim
         * @description Access: requests:send
         */
        put: operations["mileage.saveDraft"];
        post?: never;
        /**
         * Throw a draft away
         * @description Access: requests:send
         */
        delete: operations["mileage.discardDraft"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/mileage/{id}/field-decision": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Approve, return or deny a submitted claim
         * @description Access: mileage:approve
         */
        post: operations["mileage.decideField"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/mileage/{id}/pdf": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A claim as it stands
         * @description Access: records:read
         */
        get: operations["mileage.pdf"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/offered-forms": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The agency's own forms that can be filled in for a home
         * @description Access: children:read
         */
        get: operations["custom-forms.offered"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/packet": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * This service's parts of a home's audit packet, and what they lack
         * @description Access: packets:read
         */
        get: operations["forms.packet"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/past-trips": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Trips to repeat
         * @description Access: records:read
         */
        get: operations["mileage.pastTrips"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/payment-totals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A year's payments by month and by child
         * @description Access: records:read
         */
        get: operations["statements.year"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/requests": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a home's requests: unread, then open, then the newest
         * @description Access: records:read
         */
        get: operations["forms.requests.list"];
        put?: never;
        /**
         * Ask for an update or an addition, or write to the home's worker or to the home
         * @description Access: requests:send
         */
        post: operations["forms.requests.open"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/requests/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a request and its thread
         * @description Access: records:read
         */
        get: operations["forms.requests.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/requests/{id}/files/{fileId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download a file attached in the thread
         * @description Access: records:read
         */
        get: operations["forms.requests.file"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/requests/{id}/no-answer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Say that a message needs no answer, which takes it out of the work queue
         * @description Access: requests:answer
         */
        put: operations["forms.requests.setAside"];
        post?: never;
        /**
         * Put it back in the work queue
         * @description Access: requests:answer
         */
        delete: operations["forms.requests.putBack"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/requests/{id}/outcome": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Close a request as done or declined. Done makes the proposed row, if there is one.
         * @description Access: requests:answer
         */
        post: operations["forms.requests.close"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/requests/{id}/progress": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Ask whether a thread has changed, without reading it
         * @description Access: records:read
         */
        get: operations["forms.requests.progress"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/requests/{id}/read": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mark a thread as read by the caller
         * @description Access: requests:mark-read
         */
        post: operations["forms.requests.markRead"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/requests/{id}/replies": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Reply. That reopens a request which is closed.
         * @description Access: requests:send
         */
        post: operations["forms.requests.reply"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/roster": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Who lives or has lived in a home, for a blank visit
         * @description Access: visits:record
         */
        get: operations["visits.rosterHome"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/statement": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The statement of one payment date
         * @description Access: records:read
         */
        get: operations["statements.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/statement-lines": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A home's imported lines, the void ones too
         * @description Access: mileage:pay
         */
        get: operations["statement-lines.list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/statement-lines/{id}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Put a void line back
         * @description Access: mileage:pay
         */
        post: operations["statement-lines.restore"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/statement-lines/{id}/void": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take a line off its statement
         * @description Access: mileage:pay
         */
        post: operations["statement-lines.void"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/statement/email": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mail it to the caller's own address
         * @description Access: statements:mail
         */
        post: operations["statements.email"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/statement/pdf": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The same as a PDF
         * @description Access: records:read
         */
        get: operations["statements.pdf"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/statements": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A home's statements, the latest first
         * @description Access: records:read
         */
        get: operations["statements.list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/timeline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * This service's share of a home's timeline
         * @description Access: homes:browse
         */
        get: operations["forms.homeTimeline"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/todos": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What this service has waiting on a home
         * @description Access: records:read
         */
        get: operations["forms.todos"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/visits": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A home's visits and notes. A family gets those that are shared with it.
         * @description Access: children:read
         */
        get: operations["visits.list"];
        put?: never;
        /**
         * Send it. A visit goes to the supervisor, and one that was returned keeps its id.
         * @description Access: visits:record
         */
        post: operations["visits.submit"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/visits-owed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * By when a home and each child there must be seen, and whether they have been
         * @description Access: children:browse
         */
        get: operations["visits.owed"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/visits/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Its draft as typed, and the answers that were last sent
         * @description Access: visits:record
         */
        get: operations["visits.form"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/visits/{id}/addenda": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add a dated text to one that is sent
         * @description Access: visits:record
         */
        post: operations["visits.addendum"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/visits/{id}/decision": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Approve or return someone else's visit, or take that back within 12 hours
         * @description Access: visits:approve
         */
        post: operations["visits.decide"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/visits/{id}/draft": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Save a draft. 409 if another device has changed it, 410 once it is sent.
         * @description Access: visits:record
         */
        put: operations["visits.saveDraft"];
        post?: never;
        /**
         * Throw a draft away
         * @description Access: visits:record
         */
        delete: operations["visits.discardDraft"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/visits/{id}/pdf": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A visit or a note as it stands
         * @description Access: children:read
         */
        get: operations["visits.pdf"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/visits/{id}/record": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A visit or a note, with its follow-ups and its history
         * @description Access: children:read
         */
        get: operations["visits.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/providers/{providerId}/visits/{id}/steps": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take one back to correct it, strike it out or put it back, share it or stop sharing
         * @description Access: visits:record
         */
        post: operations["visits.move"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/rates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Mileage rates, the latest first
         * @description Access: records:read
         */
        get: operations["rates.list"];
        /**
         * Set the rate from a day on. Submitted claims keep theirs until they are revised.
         * @description Access: mileage:pay
         */
        put: operations["rates.set"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/referrals/challenge": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * An ALTCHA proof of work, to solve and send with one referral
         * @description Access: public
         */
        get: operations["referrals.challenge"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/roster": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The homes of the caller's caseload and who lives there, for a blank visit
         * @description Access: visits:record
         */
        get: operations["visits.roster"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * This service's best matches
         * @description Access: homes:browse
         */
        get: operations["forms.search"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/timeline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * This service's share of a child's timeline
         * @description Access: children:browse
         */
        get: operations["forms.childTimeline"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/towns": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The towns of the states that are served
         * @description Access: records:read
         */
        get: operations["towns.list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forms/work-queue": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What this service has waiting on staff
         * @description Access: homes:browse
         */
        get: operations["forms.workQueue"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        Problem: {
            type: string;
            title: string;
            status: number;
            detail: string;
            /** @description What the English was written from, if it has values */
            phrase?: components["schemas"]["Phrase"];
            errors?: {
                field: string;
                message: string;
                /** @description What the English was written from, if it has values */
                phrase?: components["schemas"]["Phrase"];
            }[];
        };
        Phrase: {
            text: string;
            values?: {
                [key: string]: string | number | string[];
            };
        };
        Conversation: {
            /** Format: uuid */
            id: string;
            reference: string;
            /** @enum {string} */
            service: "provider-records" | "children" | "forms" | "agreements";
            childName: string | null;
            section: string | null;
            rowHeading: string | null;
            /** @enum {string} */
            status: "open" | "done" | "declined";
            /** @description Messages that the caller has not read */
            unreadCount: number;
            /**
             * Format: date
             * @description The day by which the agency has promised an answer
             */
            answerBy: string | null;
            /** @description That promise has passed */
            late: boolean;
            /**
             * @description `team` is an email to a case team member
             * @enum {string}
             */
            kind: "update" | "addition" | "message" | "team";
            /** Format: uuid */
            providerId: string;
            providerName: string;
            /** @description Who last wrote for the agency, or got the email */
            withName: string | null;
            last: {
                /** Format: uuid */
                authorId: string;
                authorName: string;
                /** @description The start of its text */
                line: string;
                /** @enum {string|null} */
                outcome: "done" | "declined" | null;
                /** Format: date-time */
                at: string;
            };
        };
        FormDefinition: {
            title: {
                en: string;
                es: string;
            };
            purpose: {
                en: string;
                es: string;
            };
            /** @enum {string} */
            about: "child" | "home" | "member";
            /** @enum {string} */
            filledBy: "family" | "staff" | "both";
            review: boolean;
            shared: boolean;
            states: string[];
            homeTypeIds: string[];
            onlyIfAsked?: boolean;
            sections: {
                key: string;
                help?: {
                    en: string;
                    es: string;
                };
                when?: {
                    question: string;
                    options: string[];
                };
                title: {
                    en: string;
                    es: string;
                };
                staff?: boolean;
                questions: {
                    key: string;
                    help?: {
                        en: string;
                        es: string;
                    };
                    when?: {
                        question: string;
                        options: string[];
                    };
                    /** @enum {string} */
                    kind: "text" | "longText" | "yesNo" | "tick" | "choice" | "choices" | "date" | "time" | "number" | "money" | "phone" | "email" | "photos" | "files" | "rows" | "signature";
                    label: {
                        en: string;
                        es: string;
                    };
                    required?: boolean;
                    /** @enum {string} */
                    prefill?: "today" | "author" | "homeName" | "homeNumber" | "homePhone" | "homeEmail" | "county" | "caregivers" | "childNames" | "worker" | "childName" | "birthDate" | "placementDate" | "memberName";
                    options?: {
                        key: string;
                        label: {
                            en: string;
                            es: string;
                        };
                    }[];
                    min?: number;
                    max?: number;
                    decimals?: number;
                    past?: boolean;
                    dates?: boolean;
                    noun?: {
                        en: string;
                        es: string;
                    };
                    columns?: components["schemas"]["FormColumn"][];
                }[];
            }[];
        };
        FormColumn: {
            key: string;
            help?: {
                en: string;
                es: string;
            };
            when?: {
                question: string;
                options: string[];
            };
            /** @enum {string} */
            kind: "text" | "longText" | "yesNo" | "tick" | "choice" | "choices" | "date" | "time" | "number" | "money" | "phone" | "email" | "photos" | "files" | "rows" | "signature";
            label: {
                en: string;
                es: string;
            };
            required?: boolean;
            /** @enum {string} */
            prefill?: "today" | "author" | "homeName" | "homeNumber" | "homePhone" | "homeEmail" | "county" | "caregivers" | "childNames" | "worker" | "childName" | "birthDate" | "placementDate" | "memberName";
            options?: {
                key: string;
                label: {
                    en: string;
                    es: string;
                };
            }[];
            min?: number;
            max?: number;
            decimals?: number;
            past?: boolean;
            dates?: boolean;
            noun?: {
                en: string;
                es: string;
            };
        };
        Document: {
            title: string;
            subtitle?: string;
            landscape?: boolean;
            /** @description To fill in by hand, so an empty value gets a line */
            blank?: boolean;
            blocks: ({
                /** @enum {string} */
                kind: "heading";
                text: string;
                newPage?: boolean;
            } | {
                /** @enum {string} */
                kind: "rich";
                /** @description Sanitized */
                html: string;
                /** @description The same in Spanish, to stand beside it */
                spanish?: string;
            } | {
                /** @enum {string} */
                kind: "text";
                label?: string;
                text: string | null;
            } | {
                /** @enum {string} */
                kind: "facts";
                facts: {
                    label: string;
                    value: string | null;
                }[];
            } | {
                /** @enum {string} */
                kind: "table";
                columns: {
                    label: string;
                    /** @description Of the width */
                    share: number;
                    amounts?: boolean;
                }[];
                rows: (string | null)[][];
                /** @description Many narrow columns of marks, each in a box */
                grid?: boolean;
                /** @description Of the last column */
                total?: string;
            } | {
                /** @enum {string} */
                kind: "ticks";
                label: string;
                ticks: {
                    label: string;
                    ticked: boolean;
                }[];
            } | {
                /** @enum {string} */
                kind: "boxed";
                urgent: boolean;
                lines: {
                    title: string;
                    detail: string | null;
                }[];
            } | {
                /** @enum {string} */
                kind: "picture";
                label: string;
                /** Format: uuid */
                fileId: string;
                small?: boolean;
            })[];
            /** @description The phrases that its texts were written from, by their English */
            phrases?: {
                [key: string]: components["schemas"]["Phrase"];
            };
            /** @description The labels of what people typed, which is no phrase even if it reads like one */
            asTyped?: string[];
        };
        ClaimSummary: {
            /** Format: uuid */
            id: string;
            /** @description Null for a draft */
            reference: string | null;
            /** @enum {string} */
            status: "submitted" | "field-approved" | "approved" | "paid" | "returned" | "denied" | "draft";
            /** Format: date-time */
            enteredAt: string;
            /** @description Cents */
            total: number | null;
            /** @description Their names, as one text to show */
            children: string | null;
            childNames: string[];
            /** Format: uuid */
            providerId: string;
            providerName: string;
            /** Format: uuid */
            openRequestId: string | null;
        };
        File: {
            /** Format: uuid */
            id: string;
            name: string;
        };
        PacketPart: {
            /** @enum {string} */
            name: "license" | "checks" | "training" | "placements" | "agreements" | "visits" | "medication" | "incidents";
            /**
             * @description Only one that was read says anything by being empty
             * @enum {string}
             */
            state: "read" | "left-out" | "unavailable";
            entries: components["schemas"]["PacketEntry"][];
            missing: components["schemas"]["PacketGap"][];
        };
        PacketEntry: {
            title: components["schemas"]["Phrase"];
            detail?: components["schemas"]["Phrase"];
            /** @description The screen that shows it */
            link?: string;
            /** Format: date */
            date: string | null;
            files: {
                /** @description The operation that serves it */
                path: string;
                /** @description Of a file that someone sent */
                name?: string;
            }[];
        };
        PacketGap: {
            title: components["schemas"]["Phrase"];
            detail?: components["schemas"]["Phrase"];
            /** @description The screen that shows it */
            link?: string;
        };
        Request: {
            /** Format: uuid */
            id: string;
            reference: string;
            /** @enum {string} */
            service: "provider-records" | "children" | "forms" | "agreements";
            /** Format: uuid */
            childId: string | null;
            childName: string | null;
            /** @enum {string} */
            kind: "update" | "addition" | "message";
            section: string | null;
            /** Format: uuid */
            rowId: string | null;
            rowHeading: string | null;
            description: string;
            /** @enum {string} */
            status: "open" | "done" | "declined";
            /** @description Staff have written since this caregiver looked or, for staff, since any did */
            unread: boolean;
            /** @description Someone in the family has read all that staff wrote */
            seen: boolean;
            /** @description Messages that the caller has not read */
            unreadCount: number;
            /** @description How many messages it has */
            length: number;
            /**
             * Format: date
             * @description The day by which the agency has promised an answer
             */
            answerBy: string | null;
            /** @description That promise has passed */
            late: boolean;
            /** Format: date-time */
            createdAt: string;
            proposal: {
                [key: string]: (string | number | boolean) | null;
            } | null;
            /** Format: uuid */
            createdBy: string;
            /** @description It is open, and can leave the queue without an answer */
            mayBeSetAside: boolean;
            /** @description Staff have said that it needs no answer */
            setAside: boolean;
            messages: {
                /** Format: uuid */
                id: string;
                position: number;
                /** Format: uuid */
                authorId: string;
                authorName: string;
                fromStaff: boolean;
                text: string;
                /** @enum {string|null} */
                outcome: "done" | "declined" | null;
                files: components["schemas"]["File"][];
                /** Format: date-time */
                createdAt: string;
            }[];
        };
        RosterHome: {
            /** Format: uuid */
            id: string;
            name: string;
            number: string;
            timeZone: string;
            state: string;
            members: {
                /** Format: uuid */
                id: string;
                name: string;
                /** @description They still live there */
                active: boolean;
            }[];
            children: {
                /** Format: uuid */
                id: string;
                name: string;
                stays: {
                    beginDate: string;
                    endDate: string | null;
                }[];
            }[];
            /** @description Who can be given a follow-up. The caller is first. */
            staff: {
                /** Format: uuid */
                id: string;
                name: string;
            }[];
        };
        TimelineEntry: {
            id: string;
            /** @enum {string} */
            kind: "placements" | "visits" | "notes" | "forms" | "messages" | "medication" | "payments" | "training" | "licensing" | "changes";
            title: components["schemas"]["Phrase"];
            detail?: components["schemas"]["Phrase"];
            /** Format: date-time */
            at: string;
            /**
             * Format: date
             * @description On the home's calendar or, in a child's timeline, the agency's
             */
            day: string;
            /** Format: uuid */
            providerId: string | null;
            providerName: string | null;
            link: string;
        };
        Todo: {
            id: string;
            /** @enum {string} */
            kind: "safety" | "medication" | "late" | "offers" | "requests" | "agreements" | "unseen" | "visits" | "licenses" | "training" | "calendar" | "court" | "forms" | "mileage" | "leads" | "access" | "system";
            title: components["schemas"]["Phrase"];
            detail: components["schemas"]["Phrase"];
            /** @enum {string} */
            clock: "waiting" | "due" | "hours";
            /**
             * Format: date-time
             * @description Waiting since, or due at. The earliest is the most urgent.
             */
            at: string;
            /** @description Days waited or days left, on the home's calendar */
            days: number;
            /** @description Someone else has to act, so it comes last */
            passive?: boolean;
            /** @description A child's safety is at stake, so it comes first */
            urgent?: boolean;
            /** @description A child's health hangs on it, so it comes next */
            pressing?: boolean;
            /** Format: uuid */
            providerId: string | null;
            providerName: string | null;
            link: string;
        };
        SearchHit: {
            id: string;
            /** @enum {string} */
            kind: "reference" | "home" | "child" | "caregiver" | "lead" | "contact";
            /** @description A name or a reference */
            title: string;
            details: components["schemas"]["Phrase"][];
            link: string;
            /** @description The lowest is the best match */
            rank: number;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    "custom-forms.answers": {
        parameters: {
            query?: {
                format?: "csv" | "xlsx";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": string;
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "assignments.list": {
        parameters: {
            query: {
                /** @description A design's id */
                form: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: {
                            /** Format: uuid */
                            id: string;
                            version: number;
                            /**
                             * Format: uuid
                             * @description Null for every home that the form is offered to
                             */
                            providerId: string | null;
                            /** @enum {string} */
                            repeat: "once" | "placement" | "monthly" | "yearly";
                            dueDate: string | null;
                            days: number | null;
                            ended: boolean;
                            /** @description How many forms are asked for now */
                            open: number;
                            overdue: number;
                        }[];
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "assignments.create": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    repeat: "once" | "placement" | "monthly" | "yearly";
                    /**
                     * Format: date
                     * @default null
                     */
                    dueDate?: string | null;
                    /** @default null */
                    days?: number | null;
                    /** Format: uuid */
                    id: string;
                    /** Format: uuid */
                    designId: string;
                };
            };
        };
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "assignments.update": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    repeat: "once" | "placement" | "monthly" | "yearly";
                    /**
                     * Format: date
                     * @default null
                     */
                    dueDate?: string | null;
                    /** @default null */
                    days?: number | null;
                    version: number;
                    /**
                     * @description It is asked for no more
                     * @default false
                     */
                    ended?: boolean;
                };
            };
        };
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "batches.list": {
        parameters: {
            query?: {
                page?: number;
                pageSize?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: {
                            /** Format: uuid */
                            id: string;
                            reference: string;
                            /** Format: date-time */
                            createdAt: string;
                            paidOn: string | null;
                            claims: number;
                            /** @description Cents */
                            total: number;
                            /** @description It is unpaid, and has claims that the caller does not reach */
                            forAdmin: boolean;
                        }[];
                        total: number;
                        /** @description Counting stopped at the total, 1000 rows on from this page's start */
                        more?: boolean;
                        page: number;
                        pageSize: number;
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "batches.make": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    id: string;
                };
            };
        };
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "batches.export": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": string;
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "batches.markPaid": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: date */
                    paidOn: string;
                };
            };
        };
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "assessments.blank": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": string;
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "incidents.blank": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": string;
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "forms.conversations.ofStaff": {
        parameters: {
            query?: {
                page?: number;
                pageSize?: number;
                show?: "all" | "unread";
                scope?: "mine" | "all";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Conversation"][];
                        total: number;
                        /** @description Counting stopped at the total, 1000 rows on from this page's start */
                        more?: boolean;
                        page: number;
                        pageSize: number;
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "designs.list": {
        parameters: {
            query?: {
                page?: number;
                pageSize?: number;
                search?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: {
                            /** Format: uuid */
                            id: string;
                            retired: boolean;
                            /** @description It came with the portal, and has yet to be reviewed */
                            sample: boolean;
                            /** Format: date-time */
                            savedAt: string;
                            title: {
                                en: string;
                                es: string;
                            };
                            /** @enum {string} */
                            about: "child" | "home" | "member";
                            /** @enum {string} */
                            filledBy: "family" | "staff" | "both";
                            /** @description Of its latest published version */
                            number: number | null;
                            /** @description Its draft differs from that version */
                            changed: boolean;
                        }[];
                        total: number;
                        /** @description Counting stopped at the total, 1000 rows on from this page's start */
                        more?: boolean;
                        page: number;
                        pageSize: number;
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "designs.create": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    id: string;
                    draft: components["schemas"]["FormDefinition"];
                };
            };
        };
        responses: {
            /** @description Done */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        retired: boolean;
                        /** @description It came with the portal, and has yet to be reviewed */
                        sample: boolean;
                        /** Format: date-time */
                        savedAt: string;
                        /** @description Counts the saves of its draft */
                        version: number;
                        draft: components["schemas"]["FormDefinition"];
                        published: {
                            /** Format: uuid */
                            id: string;
                            number: number;
                            publishedBy: string;
                            /** Format: date-time */
                            publishedAt: string;
                            definition: components["schemas"]["FormDefinition"];
                        } | null;
                        /** @description What each key was ever published as */
                        usedKeys: {
                            [key: string]: string;
                        };
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "designs.get": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        retired: boolean;
                        /** @description It came with the portal, and has yet to be reviewed */
                        sample: boolean;
                        /** Format: date-time */
                        savedAt: string;
                        /** @description Counts the saves of its draft */
                        version: number;
                        draft: components["schemas"]["FormDefinition"];
                        published: {
                            /** Format: uuid */
                            id: string;
                            number: number;
                            publishedBy: string;
                            /** Format: date-time */
                            publishedAt: string;
                            definition: components["schemas"]["FormDefinition"];
                        } | null;
                        /** @description What each key was ever published as */
                        usedKeys: {
                            [key: string]: string;
                        };
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "designs.save": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    version: number;
                    draft: components["schemas"]["FormDefinition"];
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Counts the saves of its draft */
                        version: number;
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "designs.delete": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "designs.publish": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    version: number;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        retired: boolean;
                        /** @description It came with the portal, and has yet to be reviewed */
                        sample: boolean;
                        /** Format: date-time */
                        savedAt: string;
                        /** @description Counts the saves of its draft */
                        version: number;
                        draft: components["schemas"]["FormDefinition"];
                        published: {
                            /** Format: uuid */
                            id: string;
                            number: number;
                            publishedBy: string;
                            /** Format: date-time */
                            publishedAt: string;
                            definition: components["schemas"]["FormDefinition"];
                        } | null;
                        /** @description What each key was ever published as */
                        usedKeys: {
                            [key: string]: string;
                        };
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "designs.restore": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        retired: boolean;
                        /** @description It came with the portal, and has yet to be reviewed */
                        sample: boolean;
                        /** Format: date-time */
                        savedAt: string;
                        /** @description Counts the saves of its draft */
                        version: number;
                        draft: components["schemas"]["FormDefinition"];
                        published: {
                            /** Format: uuid */
                            id: string;
                            number: number;
                            publishedBy: string;
                            /** Format: date-time */
                            publishedAt: string;
                            definition: components["schemas"]["FormDefinition"];
                        } | null;
                        /** @description What each key was ever published as */
                        usedKeys: {
                            [key: string]: string;
                        };
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "designs.retire": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        retired: boolean;
                        /** @description It came with the portal, and has yet to be reviewed */
                        sample: boolean;
                        /** Format: date-time */
                        savedAt: string;
                        /** @description Counts the saves of its draft */
                        version: number;
                        draft: components["schemas"]["FormDefinition"];
                        published: {
                            /** Format: uuid */
                            id: string;
                            number: number;
                            publishedBy: string;
                            /** Format: date-time */
                            publishedAt: string;
                            definition: components["schemas"]["FormDefinition"];
                        } | null;
                        /** @description What each key was ever published as */
                        usedKeys: {
                            [key: string]: string;
                        };
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "designs.versions": {
        parameters: {
            query?: {
                page?: number;
                pageSize?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: {
                            /** Format: uuid */
                            id: string;
                            number: number;
                            publishedBy: string;
                            /** Format: date-time */
                            publishedAt: string;
                        }[];
                        total: number;
                        /** @description Counting stopped at the total, 1000 rows on from this page's start */
                        more?: boolean;
                        page: number;
                        pageSize: number;
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "designs.version": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                versionId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        number: number;
                        publishedBy: string;
                        /** Format: date-time */
                        publishedAt: string;
                        definition: components["schemas"]["FormDefinition"];
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "forms.figures": {
        parameters: {
            query?: {
                /** @description Without it, the agency's present one */
                month?: string;
                /** @description A supervisor's id */
                team?: string | "none";
                worker?: string | "none";
                /** @description With its state, such as "Sedgwick, KS" */
                county?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: {
                            /** @description Null where there is nothing to measure */
                            value: number | null;
                            detail: components["schemas"]["Phrase"] | null;
                            /** @enum {string} */
                            figure: "visits-on-time" | "checks-lapsed" | "checks-run-out" | "open-beds" | "children-waiting" | "moves" | "incidents" | "time-to-review" | "time-to-reply" | "days-to-license" | "days-to-pay" | "homes-opened" | "homes-closed";
                        }[];
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "forms.figureExport": {
        parameters: {
            query: {
                /** @description Without it, the agency's present one */
                month?: string;
                /** @description A supervisor's id */
                team?: string | "none";
                worker?: string | "none";
                /** @description With its state, such as "Sedgwick, KS" */
                county?: string;
                figure: "visits-on-time" | "checks-lapsed" | "checks-run-out" | "open-beds" | "children-waiting" | "moves" | "incidents" | "time-to-review" | "time-to-reply" | "days-to-license" | "days-to-pay" | "homes-opened" | "homes-closed";
                format?: "csv" | "xlsx";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": string;
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "forms.figureGroups": {
        parameters: {
            query: {
                /** @description Without it, the agency's present one */
                month?: string;
                /** @description A supervisor's id */
                team?: string | "none";
                worker?: string | "none";
                /** @description With its state, such as "Sedgwick, KS" */
                county?: string;
                figure: "visits-on-time" | "checks-lapsed" | "checks-run-out" | "open-beds" | "children-waiting" | "moves" | "incidents" | "time-to-review" | "time-to-reply" | "days-to-license" | "days-to-pay" | "homes-opened" | "homes-closed";
                /** @description By month gives the twelve up to `month` */
                by?: "month" | "team" | "worker" | "county";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: {
                            /** @description Null where there is nothing to measure */
                            value: number | null;
                            detail: components["schemas"]["Phrase"] | null;
                            /** @description The filter that gives its rows */
                            id: string;
                            name: string | null;
                        }[];
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "forms.figureRows": {
        parameters: {
            query: {
                /** @description Without it, the agency's present one */
                month?: string;
                /** @description A supervisor's id */
                team?: string | "none";
                worker?: string | "none";
                /** @description With its state, such as "Sedgwick, KS" */
                county?: string;
                figure: "visits-on-time" | "checks-lapsed" | "checks-run-out" | "open-beds" | "children-waiting" | "moves" | "incidents" | "time-to-review" | "time-to-reply" | "days-to-license" | "days-to-pay" | "homes-opened" | "homes-closed";
                page?: number;
                pageSize?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: {
                            id: string;
                            title: components["schemas"]["Phrase"];
                            link: string;
                            day: string;
                            /** @description Null for one that is still waiting */
                            amount: number | null;
                            base: number | null;
                            providerId: string | null;
                            providerName: string | null;
                            workerName: string | null;
                            county: string | null;
                        }[];
                        total: number;
                        /** @description Counting stopped at the total, 1000 rows on from this page's start */
                        more?: boolean;
                        page: number;
                        pageSize: number;
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "leads.sources": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: {
                            /** @description The source */
                            id: string;
                            leads: number;
                            homes: number;
                        }[];
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "leads.list": {
        parameters: {
            query?: {
                page?: number;
                pageSize?: number;
                status?: "new" | "contacted" | "in-progress" | "became-a-home" | "closed";
                search?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: {
                            /** Format: uuid */
                            id: string;
                            version: number;
                            reference: string;
                            /** @enum {string} */
                            kind: "power-of-you" | "foster-parent" | "inquiry";
                            /** @enum {string} */
                            status: "new" | "contacted" | "in-progress" | "became-a-home" | "closed";
                            name: string;
                            sources: string[];
                            /** Format: date-time */
                            createdAt: string;
                            /** Format: uuid */
                            homeId: string | null;
                        }[];
                        total: number;
                        /** @description Counting stopped at the total, 1000 rows on from this page's start */
                        more?: boolean;
                        page: number;
                        pageSize: number;
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "leads.get": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        version: number;
                        reference: string;
                        /** @enum {string} */
                        kind: "power-of-you" | "foster-parent" | "inquiry";
                        /** @enum {string} */
                        status: "new" | "contacted" | "in-progress" | "became-a-home" | "closed";
                        name: string;
                        sources: string[];
                        /** Format: date-time */
                        createdAt: string;
                        /** Format: uuid */
                        homeId: string | null;
                        answers: {
                            [key: string]: unknown;
                        };
                        document: components["schemas"]["Document"];
                        notes: {
                            /** Format: uuid */
                            id: string;
                            /** @enum {string} */
                            status: "new" | "contacted" | "in-progress" | "became-a-home" | "closed";
                            text: string | null;
                            authorName: string;
                            /** Format: date-time */
                            createdAt: string;
                        }[];
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "leads.work": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    id: string;
                    version: number;
                    /** @enum {string} */
                    status: "new" | "contacted" | "in-progress" | "became-a-home" | "closed";
                    text?: string | null;
                    /** Format: uuid */
                    homeId?: string;
                };
            };
        };
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "leads.pdf": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": string;
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "batches.payable": {
        parameters: {
            query?: {
                page?: number;
                pageSize?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["ClaimSummary"][];
                        total: number;
                        /** @description Counting stopped at the total, 1000 rows on from this page's start */
                        more?: boolean;
                        page: number;
                        pageSize: number;
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "assessments.picture": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                id: string;
                fileId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": string;
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "homeAssignments.list": {
        parameters: {
            query: {
                /** @description A design's id */
                form: string;
            };
            header?: never;
            path: {
                providerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: {
                            /** Format: uuid */
                            id: string;
                            version: number;
                            /**
                             * Format: uuid
                             * @description Null for every home that the form is offered to
                             */
                            providerId: string | null;
                            /** @enum {string} */
                            repeat: "once" | "placement" | "monthly" | "yearly";
                            dueDate: string | null;
                            days: number | null;
                            ended: boolean;
                            /** @description How many forms are asked for now */
                            open: number;
                            overdue: number;
                        }[];
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "homeAssignments.create": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    repeat: "once" | "placement" | "monthly" | "yearly";
                    /**
                     * Format: date
                     * @default null
                     */
                    dueDate?: string | null;
                    /** @default null */
                    days?: number | null;
                    /** Format: uuid */
                    id: string;
                    /** Format: uuid */
                    designId: string;
                };
            };
        };
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "homeAssignments.update": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    repeat: "once" | "placement" | "monthly" | "yearly";
                    /**
                     * Format: date
                     * @default null
                     */
                    dueDate?: string | null;
                    /** @default null */
                    days?: number | null;
                    version: number;
                    /**
                     * @description It is asked for no more
                     * @default false
                     */
                    ended?: boolean;
                };
            };
        };
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "mileage.calendarTrips": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: {
                            /** @description The entries on its children's calendars */
                            entryIds: string[];
                            date: string;
                            childIds: string[];
                            purpose: string;
                            from: string | null;
                            to: string | null;
                            miles: number | null;
                            roundTrip: boolean;
                        }[];
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "case-notes.submit": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    contact: "Phone call" | "Text or email" | "Meeting" | "Other contact";
                    /** Format: date */
                    date: string;
                    /** @default [] */
                    about?: string[];
                    /** @default null */
                    others?: string | null;
                    narrative: string;
                    /** @default [] */
                    followUps?: {
                        task: string;
                        /** Format: uuid */
                        ownerId: string;
                        /** Format: date */
                        dueDate: string;
                    }[];
                    /** Format: uuid */
                    id: string;
                    draft?: {
                        /** @description The version of the draft that this was typed over, or 0 */
                        version: number;
                        /**
                         * Format: uuid
                         * @description The open form that writes. It never conflicts with itself.
                         */
                        writer: string;
                    };
                };
            };
        };
        responses: {
            /** @description Done */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        reference: string;
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "case-notes.form": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        draft: {
                            version: number;
                            /** @description The form as typed, checked only when it is submitted */
                            typed: {
                                [key: string]: unknown;
                            };
                        } | null;
                        /** @description The version of the agency's own form that it is on */
                        built?: {
                            /** Format: uuid */
                            designId: string;
                            /** Format: uuid */
                            definitionId: string;
                            number: number;
                            definition: components["schemas"]["FormDefinition"];
                        };
                        /** @description One that was sent back: its answers, to revise */
                        returned?: {
                            [key: string]: unknown;
                        };
                        returnedFiles?: {
                            /** Format: uuid */
                            id: string;
                            name: string;
                        }[];
                        /** @description Who sent it back, and why */
                        returnedBy?: {
                            name: string;
                            note: string | null;
                        };
                        completed: {
                            reference: string;
                            /** @description With its addenda and review */
                            document: components["schemas"]["Document"];
                            amended: boolean;
                            /** @description How many addenda and reviews it has */
                            notes: number;
                            /** @description The caller entered it, and so cannot review it */
                            ownEntry: boolean;
                            /** @enum {string|null} */
                            review: "waiting" | "done" | "returned" | "replaced" | null;
                            /** @description What staff should look at */
                            flag: string | null;
                            /** @description Of one of the agency's own, with staff's latest */
                            answers?: {
                                [key: string]: unknown;
                            };
                            /** @description Staff's part, if their last decision was to answer */
                            answer?: ({
                                /** @enum {string} */
                                kind: "heading";
                                text: string;
                                newPage?: boolean;
                            } | {
                                /** @enum {string} */
                                kind: "rich";
                                /** @description Sanitized */
                                html: string;
                                /** @description The same in Spanish, to stand beside it */
                                spanish?: string;
                            } | {
                                /** @enum {string} */
                                kind: "text";
                                label?: string;
                                text: string | null;
                            } | {
                                /** @enum {string} */
                                kind: "facts";
                                facts: {
                                    label: string;
                                    value: string | null;
                                }[];
                            } | {
                                /** @enum {string} */
                                kind: "table";
                                columns: {
                                    label: string;
                                    /** @description Of the width */
                                    share: number;
                                    amounts?: boolean;
                                }[];
                                rows: (string | null)[][];
                                /** @description Many narrow columns of marks, each in a box */
                                grid?: boolean;
                                /** @description Of the last column */
                                total?: string;
                            } | {
                                /** @enum {string} */
                                kind: "ticks";
                                label: string;
                                ticks: {
                                    label: string;
                                    ticked: boolean;
                                }[];
                            } | {
                                /** @enum {string} */
                                kind: "boxed";
                                urgent: boolean;
                                lines: {
                                    title: string;
                                    detail: string | null;
                                }[];
                            } | {
                                /** @enum {string} */
                                kind: "picture";
                                label: string;
                                /** Format: uuid */
                                fileId: string;
                                small?: boolean;
                            })[];
                            /** @description All but the first block */
                            spanish?: {
                                blocks: ({
                                    /** @enum {string} */
                                    kind: "heading";
                                    text: string;
                                    newPage?: boolean;
                                } | {
                                    /** @enum {string} */
                                    kind: "rich";
                                    /** @description Sanitized */
                                    html: string;
                                    /** @description The same in Spanish, to stand beside it */
                                    spanish?: string;
                                } | {
                                    /** @enum {string} */
                                    kind: "text";
                                    label?: string;
                                    text: string | null;
                                } | {
                                    /** @enum {string} */
                                    kind: "facts";
                                    facts: {
                                        label: string;
                                        value: string | null;
                                    }[];
                                } | {
                                    /** @enum {string} */
                                    kind: "table";
                                    columns: {
                                        label: string;
                                        /** @description Of the width */
                                        share: number;
                                        amounts?: boolean;
                                    }[];
                                    rows: (string | null)[][];
                                    /** @description Many narrow columns of marks, each in a box */
                                    grid?: boolean;
                                    /** @description Of the last column */
                                    total?: string;
                                } | {
                                    /** @enum {string} */
                                    kind: "ticks";
                                    label: string;
                                    ticks: {
                                        label: string;
                                        ticked: boolean;
                                    }[];
                                } | {
                                    /** @enum {string} */
                                    kind: "boxed";
                                    urgent: boolean;
                                    lines: {
                                        title: string;
                                        detail: string | null;
                                    }[];
                                } | {
                                    /** @enum {string} */
                                    kind: "picture";
                                    label: string;
                                    /** Format: uuid */
                                    fileId: string;
                                    small?: boolean;
                                })[];
                                answer: ({
                                    /** @enum {string} */
                                    kind: "heading";
                                    text: string;
                                    newPage?: boolean;
                                } | {
                                    /** @enum {string} */
                                    kind: "rich";
                                    /** @description Sanitized */
                                    html: string;
                                    /** @description The same in Spanish, to stand beside it */
                                    spanish?: string;
                                } | {
                                    /** @enum {string} */
                                    kind: "text";
                                    label?: string;
                                    text: string | null;
                                } | {
                                    /** @enum {string} */
                                    kind: "facts";
                                    facts: {
                                        label: string;
                                        value: string | null;
                                    }[];
                                } | {
                                    /** @enum {string} */
                                    kind: "table";
                                    columns: {
                                        label: string;
                                        /** @description Of the width */
                                        share: number;
                                        amounts?: boolean;
                                    }[];
                                    rows: (string | null)[][];
                                    /** @description Many narrow columns of marks, each in a box */
                                    grid?: boolean;
                                    /** @description Of the last column */
                                    total?: string;
                                } | {
                                    /** @enum {string} */
                                    kind: "ticks";
                                    label: string;
                                    ticks: {
                                        label: string;
                                        ticked: boolean;
                                    }[];
                                } | {
                                    /** @enum {string} */
                                    kind: "boxed";
                                    urgent: boolean;
                                    lines: {
                                        title: string;
                                        detail: string | null;
                                    }[];
                                } | {
                                    /** @enum {string} */
                                    kind: "picture";
                                    label: string;
                                    /** Format: uuid */
                                    fileId: string;
                                    small?: boolean;
                                })[];
                            };
                            staffOnly?: boolean;
                            /** @description Sent for licensing, so it takes no addendum */
                            forChecklist?: boolean;
                            files?: {
                                /** Format: uuid */
                                id: string;
                                name: string;
                            }[];
                            /** @description The form that is to replace one that was returned */
                            revision?: {
                                /** Format: uuid */
                                id: string;
                                /** @description Null until it is sent */
                                reference: string | null;
                            };
                        } | null;
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "case-notes.addendum": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    id: string;
                    text: string;
                };
            };
        };
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "case-notes.saveDraft": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The version of the draft that this was typed over, or 0 */
                    version: number;
                    /**
                     * Format: uuid
                     * @description The open form that writes. It never conflicts with itself.
                     */
                    writer: string;
                    /** @description The form as typed, checked only when it is submitted */
                    typed: {
                        [key: string]: unknown;
                    };
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        version: number;
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "case-notes.discardDraft": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "forms.context": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        timeZone: string;
                        state: string;
                        office: string | null;
                        hotline: string;
                        members: {
                            /** Format: uuid */
                            id: string;
                            name: string;
                            caregiver: boolean;
                        }[];
                        /** @description Every child ever placed in the home */
                        children: {
                            /** Format: uuid */
                            id: string;
                            name: string;
                            birthDate: string;
                            current: boolean;
                            lastLogDate: string | null;
                            lastLogBy: string | null;
                            /** @description The latest first */
                            stays: {
                                beginDate: string;
                                endDate: string | null;
                            }[];
                        }[];
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "forms.conversations.ofHome": {
        parameters: {
            query?: {
                page?: number;
                pageSize?: number;
                show?: "all" | "unread";
            };
            header?: never;
            path: {
                providerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Conversation"][];
                        total: number;
                        /** @description Counting stopped at the total, 1000 rows on from this page's start */
                        more?: boolean;
                        page: number;
                        pageSize: number;
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "custom-forms.picture": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                id: string;
                fileId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": string;
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "forms.upload": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    /** Format: binary */
                    file: string;
                };
            };
        };
        responses: {
            /** @description Done */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["File"];
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "visits.markFollowUp": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    done: boolean;
                };
            };
        };
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "incidents.picture": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                id: string;
                fileId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": string;
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "logBook.days": {
        parameters: {
            query: {
                child?: string;
                from: string;
                to: string;
            };
            header?: never;
            path: {
                providerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: {
                            /** Format: uuid */
                            id: string;
                            date: string;
                            /** Format: uuid */
                            childId: string;
                            reference: string;
                        }[];
                        drafts: {
                            /** Format: uuid */
                            id: string;
                            date: string;
                            /** Format: uuid */
                            childId: string;
                        }[];
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "logBook.pdf": {
        parameters: {
            query: {
                child: string;
                from: string;
                to: string;
            };
            header?: never;
            path: {
                providerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": string;
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "mileage.list": {
        parameters: {
            query?: {
                page?: number;
                pageSize?: number;
            };
            header?: never;
            path: {
                providerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["ClaimSummary"][];
                        total: number;
                        /** @description Counting stopped at the total, 1000 rows on from this page's start */
                        more?: boolean;
                        page: number;
                        pageSize: number;
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "mileage.submit": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    trips: {
                        /** Format: date */
                        date: string;
                        childIds: string[];
                        from: string;
                        to: string;
                        miles: number;
                        /** @default false */
                        roundTrip?: boolean;
                        purpose: string;
                        /** @default null */
                        authorization?: string | null;
                    }[];
                    /** Format: uuid */
                    memberId: string;
                    /** Format: uuid */
                    id: string;
                    draft?: {
                        /** @description The version of the draft that this was typed over, or 0 */
                        version: number;
                        /**
                         * Format: uuid
                         * @description The open form that writes. It never conflicts with itself.
                         */
                        writer: string;
                    };
                };
            };
        };
        responses: {
            /** @description Done */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        reference: string;
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "mileage.get": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        draft: {
                            version: number;
                            /** @description The form as typed, checked only when it is submitted */
                            typed: {
                                [key: string]: unknown;
                            };
                        } | null;
                        /** @description The version of the agency's own form that it is on */
                        built?: {
                            /** Format: uuid */
                            designId: string;
                            /** Format: uuid */
                            definitionId: string;
                            number: number;
                            definition: components["schemas"]["FormDefinition"];
                        };
                        /** @description One that was sent back: its answers, to revise */
                        returned?: {
                            [key: string]: unknown;
                        };
                        returnedFiles?: {
                            /** Format: uuid */
                            id: string;
                            name: string;
                        }[];
                        /** @description Who sent it back, and why */
                        returnedBy?: {
                            name: string;
                            note: string | null;
                        };
                        completed: {
                            reference: string;
                            /** @description With its addenda and review */
                            document: components["schemas"]["Document"];
                            amended: boolean;
                            /** @description How many addenda and reviews it has */
                            notes: number;
                            /** @description The caller entered it, and so cannot review it */
                            ownEntry: boolean;
                            /** @enum {string|null} */
                            review: "waiting" | "done" | "returned" | "replaced" | null;
                            /** @description What staff should look at */
                            flag: string | null;
                            /** @description Of one of the agency's own, with staff's latest */
                            answers?: {
                                [key: string]: unknown;
                            };
                            /** @description Staff's part, if their last decision was to answer */
                            answer?: ({
                                /** @enum {string} */
                                kind: "heading";
                                text: string;
                                newPage?: boolean;
                            } | {
                                /** @enum {string} */
                                kind: "rich";
                                /** @description Sanitized */
                                html: string;
                                /** @description The same in Spanish, to stand beside it */
                                spanish?: string;
                            } | {
                                /** @enum {string} */
                                kind: "text";
                                label?: string;
                                text: string | null;
                            } | {
                                /** @enum {string} */
                                kind: "facts";
                                facts: {
                                    label: string;
                                    value: string | null;
                                }[];
                            } | {
                                /** @enum {string} */
                                kind: "table";
                                columns: {
                                    label: string;
                                    /** @description Of the width */
                                    share: number;
                                    amounts?: boolean;
                                }[];
                                rows: (string | null)[][];
                                /** @description Many narrow columns of marks, each in a box */
                                grid?: boolean;
                                /** @description Of the last column */
                                total?: string;
                            } | {
                                /** @enum {string} */
                                kind: "ticks";
                                label: string;
                                ticks: {
                                    label: string;
                                    ticked: boolean;
                                }[];
                            } | {
                                /** @enum {string} */
                                kind: "boxed";
                                urgent: boolean;
                                lines: {
                                    title: string;
                                    detail: string | null;
                                }[];
                            } | {
                                /** @enum {string} */
                                kind: "picture";
                                label: string;
                                /** Format: uuid */
                                fileId: string;
                                small?: boolean;
                            })[];
                            /** @description All but the first block */
                            spanish?: {
                                blocks: ({
                                    /** @enum {string} */
                                    kind: "heading";
                                    text: string;
                                    newPage?: boolean;
                                } | {
                                    /** @enum {string} */
                                    kind: "rich";
                                    /** @description Sanitized */
                                    html: string;
                                    /** @description The same in Spanish, to stand beside it */
                                    spanish?: string;
                                } | {
                                    /** @enum {string} */
                                    kind: "text";
                                    label?: string;
                                    text: string | null;
                                } | {
                                    /** @enum {string} */
                                    kind: "facts";
                                    facts: {
                                        label: string;
                                        value: string | null;
                                    }[];
                                } | {
                                    /** @enum {string} */
                                    kind: "table";
                                    columns: {
                                        label: string;
                                        /** @description Of the width */
                                        share: number;
                                        amounts?: boolean;
                                    }[];
                                    rows: (string | null)[][];
                                    /** @description Many narrow columns of marks, each in a box */
                                    grid?: boolean;
                                    /** @description Of the last column */
                                    total?: string;
                                } | {
                                    /** @enum {string} */
                                    kind: "ticks";
                                    label: string;
                                    ticks: {
                                        label: string;
                                        ticked: boolean;
                                    }[];
                                } | {
                                    /** @enum {string} */
                                    kind: "boxed";
                                    urgent: boolean;
                                    lines: {
                                        title: string;
                                        detail: string | null;
                                    }[];
                                } | {
                                    /** @enum {string} */
                                    kind: "picture";
                                    label: string;
                                    /** Format: uuid */
                                    fileId: string;
                                    small?: boolean;
                                })[];
                                answer: ({
                                    /** @enum {string} */
                                    kind: "heading";
                                    text: string;
                                    newPage?: boolean;
                                } | {
                                    /** @enum {string} */
                                    kind: "rich";
                                    /** @description Sanitized */
                                    html: string;
                                    /** @description The same in Spanish, to stand beside it */
                                    spanish?: string;
                                } | {
                                    /** @enum {string} */
                                    kind: "text";
                                    label?: string;
                                    text: string | null;
                                } | {
                                    /** @enum {string} */
                                    kind: "facts";
                                    facts: {
                                        label: string;
                                        value: string | null;
                                    }[];
                                } | {
                                    /** @enum {string} */
                                    kind: "table";
                                    columns: {
                                        label: string;
                                        /** @description Of the width */
                                        share: number;
                                        amounts?: boolean;
                                    }[];
                                    rows: (string | null)[][];
                                    /** @description Many narrow columns of marks, each in a box */
                                    grid?: boolean;
                                    /** @description Of the last column */
                                    total?: string;
                                } | {
                                    /** @enum {string} */
                                    kind: "ticks";
                                    label: string;
                                    ticks: {
                                        label: string;
                                        ticked: boolean;
                                    }[];
                                } | {
                                    /** @enum {string} */
                                    kind: "boxed";
                                    urgent: boolean;
                                    lines: {
                                        title: string;
                                        detail: string | null;
                                    }[];
                                } | {
                                    /** @enum {string} */
                                    kind: "picture";
                                    label: string;
                                    /** Format: uuid */
                                    fileId: string;
                                    small?: boolean;
                                })[];
                            };
                            staffOnly?: boolean;
                            /** @description Sent for licensing, so it takes no addendum */
                            forChecklist?: boolean;
                            files?: {
                                /** Format: uuid */
                                id: string;
                                name: string;
                            }[];
                            /** @description The form that is to replace one that was returned */
                            revision?: {
                                /** Format: uuid */
                                id: string;
                                /** @description Null until it is sent */
                                reference: string | null;
                            };
                        } | null;
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "mileage.claim": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        version: number;
                        reference: string;
                        /** @enum {string} */
                        status: "submitted" | "field-approved" | "approved" | "paid" | "returned" | "denied";
                        /** @description Cents */
                        total: number;
                        /** Format: uuid */
                        memberId: string;
                        memberName: string;
                        /** @description The home and its address */
                        payee: {
                            label: string;
                            value: string | null;
                        }[];
                        paidOn: string | null;
                        /** @description From then on, its approval cannot be taken back */
                        inBatch: boolean;
                        trips: {
                            date: string;
                            childIds: string[];
                            from: string;
                            to: string;
                            /** @description One way */
                            miles: number;
                            roundTrip: boolean;
                            purpose: string;
                            authorization: string | null;
                            /** @description Their names, as one text to show */
                            children: string;
                            childNames: string[];
                            mills: number;
                            /** @description Cents */
                            amount: number;
                            /** @description For staff only */
                            flags: components["schemas"]["Phrase"][];
                        }[];
                        steps: {
                            /** @enum {string} */
                            status: "submitted" | "field-approved" | "approved" | "paid" | "returned" | "denied";
                            /** Format: date-time */
                            at: string;
                            byName: string;
                            note: string | null;
                        }[];
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "mileage.decideContracts": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    version: number;
                    /** @enum {string} */
                    status: "submitted" | "field-approved" | "approved" | "paid" | "returned" | "denied";
                    note?: string | null;
                };
            };
        };
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "mileage.saveDraft": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The version of the draft that this was typed over, or 0 */
                    version: number;
                    /**
                     * Format: uuid
                     * @description The open form that writes. It never conflicts with itself.
                     */
                    writer: string;
                    /** @description The form as typed, checked only when it is submitted */
                    typed: {
                        [key: string]: unknown;
                    };
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        version: number;
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "mileage.discardDraft": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "mileage.decideField": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    version: number;
                    /** @enum {string} */
                    status: "submitted" | "field-approved" | "approved" | "paid" | "returned" | "denied";
                    note?: string | null;
                };
            };
        };
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "mileage.pdf": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": string;
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "custom-forms.offered": {
        parameters: {
            query?: {
                /** @description Without their sections */
                brief?: string;
            };
            header?: never;
            path: {
                providerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description The latest version of each */
                        forms: {
                            /** Format: uuid */
                            designId: string;
                            /** Format: uuid */
                            definitionId: string;
                            number: number;
                            definition: components["schemas"]["FormDefinition"];
                        }[];
                        home: {
                            name: string;
                            number: string;
                            phone: string | null;
                            email: string | null;
                            county: string | null;
                            workerName: string | null;
                        };
                        /** @description What the licensing checklist asks for. Empty if `brief`. */
                        asked: {
                            /** Format: uuid */
                            designId: string;
                            /**
                             * Format: uuid
                             * @description The person, vehicle or pet, or else the home
                             */
                            subjectId: string;
                            subjectName: string | null;
                            /** Format: uuid */
                            draftId?: string;
                            /** @description Why the last one was returned */
                            reason: string | null;
                            /** @description To start from: the last that the home sent and, if that is another, the last that was returned */
                            earlier: {
                                /** Format: uuid */
                                id: string;
                                answers: {
                                    [key: string]: unknown;
                                };
                                files: {
                                    /** Format: uuid */
                                    id: string;
                                    name: string;
                                }[];
                            }[];
                        }[];
                        household: {
                            /** Format: uuid */
                            id: string;
                            name: string;
                            active: boolean;
                        }[];
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "forms.packet": {
        parameters: {
            query: {
                from: string;
                to: string;
            };
            header?: never;
            path: {
                providerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["PacketPart"][];
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "mileage.pastTrips": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: {
                            date: string;
                            childIds: string[];
                            from: string;
                            to: string;
                            /** @description One way */
                            miles: number;
                            roundTrip: boolean;
                            purpose: string;
                            authorization: string | null;
                        }[];
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "statements.year": {
        parameters: {
            query: {
                year: number;
            };
            header?: never;
            path: {
                providerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Cents */
                        total: number;
                        /** @description Named YYYY-MM */
                        months: {
                            name: string | null;
                            /** @description Cents */
                            total: number;
                        }[];
                        children: {
                            name: string | null;
                            /** @description Cents */
                            total: number;
                        }[];
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "forms.requests.list": {
        parameters: {
            query?: {
                page?: number;
                pageSize?: number;
                status?: "open" | "done" | "declined";
                section?: string;
                child?: string;
            };
            header?: never;
            path: {
                providerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: {
                            /** Format: uuid */
                            id: string;
                            reference: string;
                            /** @enum {string} */
                            service: "provider-records" | "children" | "forms" | "agreements";
                            /** Format: uuid */
                            childId: string | null;
                            childName: string | null;
                            /** @enum {string} */
                            kind: "update" | "addition" | "message";
                            section: string | null;
                            /** Format: uuid */
                            rowId: string | null;
                            rowHeading: string | null;
                            description: string;
                            /** @enum {string} */
                            status: "open" | "done" | "declined";
                            /** @description Staff have written since this caregiver looked or, for staff, since any did */
                            unread: boolean;
                            /** @description Someone in the family has read all that staff wrote */
                            seen: boolean;
                            /** @description Messages that the caller has not read */
                            unreadCount: number;
                            /** @description How many messages it has */
                            length: number;
                            /**
                             * Format: date
                             * @description The day by which the agency has promised an answer
                             */
                            answerBy: string | null;
                            /** @description That promise has passed */
                            late: boolean;
                            /** Format: date-time */
                            createdAt: string;
                        }[];
                        total: number;
                        /** @description Counting stopped at the total, 1000 rows on from this page's start */
                        more?: boolean;
                        page: number;
                        pageSize: number;
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "forms.requests.open": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    id: string;
                    /** @enum {string} */
                    kind: "update" | "addition" | "message";
                    /** @description Left out for a message */
                    section?: string | null;
                    /**
                     * Format: uuid
                     * @description The child, in a section of a child's record
                     */
                    childId?: string | null;
                    /**
                     * Format: uuid
                     * @description The row to update, if the request is about one row
                     */
                    rowId?: string | null;
                    description: string;
                    /** @description The row to add, in a section that takes proposals */
                    proposal?: {
                        [key: string]: (string | number | boolean) | null;
                    } | null;
                    /** @description A message from staff to the home, not to its worker */
                    toFamily?: boolean;
                    /** @default [] */
                    fileIds?: string[];
                };
            };
        };
        responses: {
            /** @description Done */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Request"];
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "forms.requests.get": {
        parameters: {
            query?: {
                /** @description Only so many of the newest messages. Without it, all */
                pageSize?: number;
                /** @description Only the messages before this position */
                before?: number;
            };
            header?: never;
            path: {
                providerId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Request"];
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "forms.requests.file": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                id: string;
                fileId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": string;
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "forms.requests.setAside": {
        parameters: {
            query?: {
                /** @description The position of the last message that was read */
                upTo?: number;
            };
            header?: never;
            path: {
                providerId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "forms.requests.putBack": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "forms.requests.close": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * Format: uuid
                     * @description The id of the closing message
                     */
                    id: string;
                    /** @enum {string} */
                    status: "done" | "declined";
                    /** @default  */
                    text?: string;
                    /** @default [] */
                    fileIds?: string[];
                    /**
                     * Format: uuid
                     * @description The last message that was read. After a later one, this answers 409
                     */
                    lastSeenId?: string;
                    /** @description Changes to the proposed row, when accepting it */
                    corrections?: {
                        [key: string]: (string | number | boolean) | null;
                    };
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Request"];
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "forms.requests.progress": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @enum {string} */
                        status: "open" | "done" | "declined";
                        /** @description How many messages it has */
                        length: number;
                        /** @description Someone in the family has read all that staff wrote */
                        seen: boolean;
                        /** @description That promise has passed */
                        late: boolean;
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "forms.requests.markRead": {
        parameters: {
            query?: {
                /** @description The position of the last message that was read */
                upTo?: number;
            };
            header?: never;
            path: {
                providerId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "forms.requests.reply": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    id: string;
                    /**
                     * @description May be empty if there are files
                     * @default
                     */
                    text?: string;
                    /** @default [] */
                    fileIds?: string[];
                };
            };
        };
        responses: {
            /** @description Done */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Request"];
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "visits.rosterHome": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RosterHome"];
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "statements.get": {
        parameters: {
            query: {
                date: string;
            };
            header?: never;
            path: {
                providerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Cents */
                        total: number;
                        document: components["schemas"]["Document"];
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "statement-lines.list": {
        parameters: {
            query?: {
                page?: number;
                pageSize?: number;
                date?: string;
            };
            header?: never;
            path: {
                providerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: {
                            /** Format: uuid */
                            id: string;
                            version: number;
                            paymentDate: string;
                            child: string | null;
                            serviceType: string;
                            notes: string | null;
                            /** @description Cents */
                            amount: number;
                            /** @description A line that has one is on no statement */
                            voidReason: string | null;
                        }[];
                        total: number;
                        /** @description Counting stopped at the total, 1000 rows on from this page's start */
                        more?: boolean;
                        page: number;
                        pageSize: number;
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "statement-lines.restore": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    version: number;
                };
            };
        };
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "statement-lines.void": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    reason: string;
                    version: number;
                };
            };
        };
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "statements.email": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: date */
                    date: string;
                };
            };
        };
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "statements.pdf": {
        parameters: {
            query: {
                date: string;
            };
            header?: never;
            path: {
                providerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": string;
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "statements.list": {
        parameters: {
            query?: {
                page?: number;
                pageSize?: number;
            };
            header?: never;
            path: {
                providerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: {
                            /** @description The payment date */
                            id: string;
                            /** @description Cents */
                            total: number;
                            lines: number;
                        }[];
                        total: number;
                        /** @description Counting stopped at the total, 1000 rows on from this page's start */
                        more?: boolean;
                        page: number;
                        pageSize: number;
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "forms.homeTimeline": {
        parameters: {
            query?: {
                pageSize?: number;
                kind?: "placements" | "visits" | "notes" | "forms" | "messages" | "medication" | "payments" | "training" | "licensing" | "changes";
                before?: string;
            };
            header?: never;
            path: {
                providerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["TimelineEntry"][];
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "forms.todos": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Todo"][];
                        counts: {
                            [key: string]: number;
                        };
                        /** @description Kinds that have more than were counted */
                        more: ("safety" | "medication" | "late" | "offers" | "requests" | "agreements" | "unseen" | "visits" | "licenses" | "training" | "calendar" | "court" | "forms" | "mileage" | "leads" | "access" | "system")[];
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "visits.list": {
        parameters: {
            query?: {
                page?: number;
                pageSize?: number;
                child?: string;
            };
            header?: never;
            path: {
                providerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: {
                            /** Format: uuid */
                            id: string;
                            /** @enum {string} */
                            kind: "visits" | "case-notes";
                            /** @enum {string|null} */
                            status: "waiting" | "returned" | "approved" | null;
                            shared: boolean;
                            struck: boolean;
                            /** @description Null while it is a draft */
                            reference: string | null;
                            date: string | null;
                            contact: string | null;
                            worker: string | null;
                            /** @description Who was seen, or whom a note is about */
                            children: string[];
                        }[];
                        total: number;
                        /** @description Counting stopped at the total, 1000 rows on from this page's start */
                        more?: boolean;
                        page: number;
                        pageSize: number;
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "visits.submit": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: date */
                    date: string;
                    minutes: number;
                    /** @enum {string} */
                    place: "In the home" | "At school or day care" | "At the office" | "Somewhere else";
                    /** @enum {string} */
                    notice: "Announced" | "Unannounced";
                    /** @default [] */
                    memberIds?: string[];
                    /** @default null */
                    others?: string | null;
                    /** @default [] */
                    seenAlone?: string[];
                    /** @default [] */
                    seenWithOthers?: string[];
                    /** @default [] */
                    notSeen?: string[];
                    /**
                     * @default null
                     * @enum {string|null}
                     */
                    alarms?: "In order" | "Concern" | "Not checked" | null;
                    /**
                     * @default null
                     * @enum {string|null}
                     */
                    medicines?: "In order" | "Concern" | "Not checked" | null;
                    /**
                     * @default null
                     * @enum {string|null}
                     */
                    weapons?: "In order" | "Concern" | "Not checked" | null;
                    /**
                     * @default null
                     * @enum {string|null}
                     */
                    beds?: "In order" | "Concern" | "Not checked" | null;
                    /**
                     * @default null
                     * @enum {string|null}
                     */
                    hazards?: "In order" | "Concern" | "Not checked" | null;
                    /**
                     * @default null
                     * @enum {string|null}
                     */
                    supplies?: "In order" | "Concern" | "Not checked" | null;
                    /**
                     * @default null
                     * @enum {string|null}
                     */
                    household?: "In order" | "Concern" | "Not checked" | null;
                    /** @default null */
                    concerns?: string | null;
                    narrative: string;
                    /** @default [] */
                    followUps?: {
                        task: string;
                        /** Format: uuid */
                        ownerId: string;
                        /** Format: date */
                        dueDate: string;
                    }[];
                    signature: string;
                    /** @default null */
                    caregiverSignature?: string | null;
                    /** Format: uuid */
                    id: string;
                    draft?: {
                        /** @description The version of the draft that this was typed over, or 0 */
                        version: number;
                        /**
                         * Format: uuid
                         * @description The open form that writes. It never conflicts with itself.
                         */
                        writer: string;
                    };
                };
            };
        };
        responses: {
            /** @description Done */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        reference: string;
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "visits.owed": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: {
                            /**
                             * Format: uuid
                             * @description Null for the home itself
                             */
                            childId: string | null;
                            childName: string | null;
                            /** @description The length of its period */
                            months: number;
                            alone: boolean;
                            dueDate: string;
                            seenOn: string | null;
                            /** @description It is not made yet, and the last one was not made either */
                            missed: boolean;
                        }[];
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "visits.form": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        draft: {
                            version: number;
                            /** @description The form as typed, checked only when it is submitted */
                            typed: {
                                [key: string]: unknown;
                            };
                        } | null;
                        /** @description The version of the agency's own form that it is on */
                        built?: {
                            /** Format: uuid */
                            designId: string;
                            /** Format: uuid */
                            definitionId: string;
                            number: number;
                            definition: components["schemas"]["FormDefinition"];
                        };
                        /** @description One that was sent back: its answers, to revise */
                        returned?: {
                            [key: string]: unknown;
                        };
                        returnedFiles?: {
                            /** Format: uuid */
                            id: string;
                            name: string;
                        }[];
                        /** @description Who sent it back, and why */
                        returnedBy?: {
                            name: string;
                            note: string | null;
                        };
                        completed: {
                            reference: string;
                            /** @description With its addenda and review */
                            document: components["schemas"]["Document"];
                            amended: boolean;
                            /** @description How many addenda and reviews it has */
                            notes: number;
                            /** @description The caller entered it, and so cannot review it */
                            ownEntry: boolean;
                            /** @enum {string|null} */
                            review: "waiting" | "done" | "returned" | "replaced" | null;
                            /** @description What staff should look at */
                            flag: string | null;
                            /** @description Of one of the agency's own, with staff's latest */
                            answers?: {
                                [key: string]: unknown;
                            };
                            /** @description Staff's part, if their last decision was to answer */
                            answer?: ({
                                /** @enum {string} */
                                kind: "heading";
                                text: string;
                                newPage?: boolean;
                            } | {
                                /** @enum {string} */
                                kind: "rich";
                                /** @description Sanitized */
                                html: string;
                                /** @description The same in Spanish, to stand beside it */
                                spanish?: string;
                            } | {
                                /** @enum {string} */
                                kind: "text";
                                label?: string;
                                text: string | null;
                            } | {
                                /** @enum {string} */
                                kind: "facts";
                                facts: {
                                    label: string;
                                    value: string | null;
                                }[];
                            } | {
                                /** @enum {string} */
                                kind: "table";
                                columns: {
                                    label: string;
                                    /** @description Of the width */
                                    share: number;
                                    amounts?: boolean;
                                }[];
                                rows: (string | null)[][];
                                /** @description Many narrow columns of marks, each in a box */
                                grid?: boolean;
                                /** @description Of the last column */
                                total?: string;
                            } | {
                                /** @enum {string} */
                                kind: "ticks";
                                label: string;
                                ticks: {
                                    label: string;
                                    ticked: boolean;
                                }[];
                            } | {
                                /** @enum {string} */
                                kind: "boxed";
                                urgent: boolean;
                                lines: {
                                    title: string;
                                    detail: string | null;
                                }[];
                            } | {
                                /** @enum {string} */
                                kind: "picture";
                                label: string;
                                /** Format: uuid */
                                fileId: string;
                                small?: boolean;
                            })[];
                            /** @description All but the first block */
                            spanish?: {
                                blocks: ({
                                    /** @enum {string} */
                                    kind: "heading";
                                    text: string;
                                    newPage?: boolean;
                                } | {
                                    /** @enum {string} */
                                    kind: "rich";
                                    /** @description Sanitized */
                                    html: string;
                                    /** @description The same in Spanish, to stand beside it */
                                    spanish?: string;
                                } | {
                                    /** @enum {string} */
                                    kind: "text";
                                    label?: string;
                                    text: string | null;
                                } | {
                                    /** @enum {string} */
                                    kind: "facts";
                                    facts: {
                                        label: string;
                                        value: string | null;
                                    }[];
                                } | {
                                    /** @enum {string} */
                                    kind: "table";
                                    columns: {
                                        label: string;
                                        /** @description Of the width */
                                        share: number;
                                        amounts?: boolean;
                                    }[];
                                    rows: (string | null)[][];
                                    /** @description Many narrow columns of marks, each in a box */
                                    grid?: boolean;
                                    /** @description Of the last column */
                                    total?: string;
                                } | {
                                    /** @enum {string} */
                                    kind: "ticks";
                                    label: string;
                                    ticks: {
                                        label: string;
                                        ticked: boolean;
                                    }[];
                                } | {
                                    /** @enum {string} */
                                    kind: "boxed";
                                    urgent: boolean;
                                    lines: {
                                        title: string;
                                        detail: string | null;
                                    }[];
                                } | {
                                    /** @enum {string} */
                                    kind: "picture";
                                    label: string;
                                    /** Format: uuid */
                                    fileId: string;
                                    small?: boolean;
                                })[];
                                answer: ({
                                    /** @enum {string} */
                                    kind: "heading";
                                    text: string;
                                    newPage?: boolean;
                                } | {
                                    /** @enum {string} */
                                    kind: "rich";
                                    /** @description Sanitized */
                                    html: string;
                                    /** @description The same in Spanish, to stand beside it */
                                    spanish?: string;
                                } | {
                                    /** @enum {string} */
                                    kind: "text";
                                    label?: string;
                                    text: string | null;
                                } | {
                                    /** @enum {string} */
                                    kind: "facts";
                                    facts: {
                                        label: string;
                                        value: string | null;
                                    }[];
                                } | {
                                    /** @enum {string} */
                                    kind: "table";
                                    columns: {
                                        label: string;
                                        /** @description Of the width */
                                        share: number;
                                        amounts?: boolean;
                                    }[];
                                    rows: (string | null)[][];
                                    /** @description Many narrow columns of marks, each in a box */
                                    grid?: boolean;
                                    /** @description Of the last column */
                                    total?: string;
                                } | {
                                    /** @enum {string} */
                                    kind: "ticks";
                                    label: string;
                                    ticks: {
                                        label: string;
                                        ticked: boolean;
                                    }[];
                                } | {
                                    /** @enum {string} */
                                    kind: "boxed";
                                    urgent: boolean;
                                    lines: {
                                        title: string;
                                        detail: string | null;
                                    }[];
                                } | {
                                    /** @enum {string} */
                                    kind: "picture";
                                    label: string;
                                    /** Format: uuid */
                                    fileId: string;
                                    small?: boolean;
                                })[];
                            };
                            staffOnly?: boolean;
                            /** @description Sent for licensing, so it takes no addendum */
                            forChecklist?: boolean;
                            files?: {
                                /** Format: uuid */
                                id: string;
                                name: string;
                            }[];
                            /** @description The form that is to replace one that was returned */
                            revision?: {
                                /** Format: uuid */
                                id: string;
                                /** @description Null until it is sent */
                                reference: string | null;
                            };
                        } | null;
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "visits.addendum": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    id: string;
                    text: string;
                };
            };
        };
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "visits.decide": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * Format: uuid
                     * @description The step's own, so that sending it twice does it once
                     */
                    id: string;
                    version: number;
                    /** @enum {string} */
                    action: "approve" | "return" | "reopen";
                    /** @description What should be changed. Needed to return it. */
                    note?: string | null;
                };
            };
        };
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "visits.saveDraft": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The version of the draft that this was typed over, or 0 */
                    version: number;
                    /**
                     * Format: uuid
                     * @description The open form that writes. It never conflicts with itself.
                     */
                    writer: string;
                    /** @description The form as typed, checked only when it is submitted */
                    typed: {
                        [key: string]: unknown;
                    };
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        version: number;
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "visits.discardDraft": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "visits.pdf": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": string;
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "visits.get": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        version: number;
                        /** @enum {string} */
                        kind: "visits" | "case-notes";
                        /** @enum {string|null} */
                        status: "waiting" | "returned" | "approved" | null;
                        shared: boolean;
                        struck: boolean;
                        reference: string;
                        document: components["schemas"]["Document"];
                        /** @description The caller wrote or changed it, and so cannot approve it */
                        ownEntry: boolean;
                        /** @description Open to the caller now */
                        actions: ("approve" | "return" | "reopen" | "withdraw" | "strike" | "restore" | "share" | "unshare")[];
                        followUps: {
                            /** Format: uuid */
                            id: string;
                            task: string;
                            owner: string;
                            dueDate: string;
                            doneOn: string | null;
                            doneBy: string | null;
                        }[];
                        /** @description The oldest first. A family gets none. */
                        steps: {
                            /** Format: uuid */
                            id: string;
                            /** @enum {string} */
                            step: "submit" | "addendum" | "approve" | "return" | "reopen" | "withdraw" | "strike" | "restore" | "share" | "unshare";
                            by: string;
                            /** Format: date-time */
                            at: string;
                            note: string | null;
                        }[];
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "visits.move": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * Format: uuid
                     * @description The step's own, so that sending it twice does it once
                     */
                    id: string;
                    version: number;
                    /** @enum {string} */
                    action: "withdraw" | "strike" | "restore" | "share" | "unshare";
                    /** @description Why. Needed to return it or to strike it out. */
                    note?: string | null;
                };
            };
        };
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "rates.list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: {
                            fromDate: string;
                            /** @description Thousandths of a dollar a mile */
                            mills: number;
                        }[];
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "rates.set": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: date */
                    fromDate: string;
                    dollars: number;
                };
            };
        };
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "referrals.challenge": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @enum {string} */
                        algorithm: "SHA-256";
                        challenge: string;
                        salt: string;
                        signature: string;
                        maxnumber: number;
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "visits.roster": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["RosterHome"][];
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "forms.search": {
        parameters: {
            query: {
                /** @description Words of a name, a number, a phone number or a reference */
                words: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["SearchHit"][];
                        /** @description Others match too */
                        more: boolean;
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "forms.childTimeline": {
        parameters: {
            query: {
                pageSize?: number;
                kind?: "placements" | "visits" | "notes" | "forms" | "messages" | "medication" | "payments" | "training" | "licensing" | "changes";
                before?: string;
                childId: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["TimelineEntry"][];
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "towns.list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: string[];
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    "forms.workQueue": {
        parameters: {
            query?: {
                page?: number;
                pageSize?: number;
                scope?: "mine" | "all";
                /** @description Only what is about this home, whatever the scope */
                home?: string;
                /** @description Pages past the first need a kind */
                kind?: "safety" | "medication" | "late" | "offers" | "requests" | "agreements" | "unseen" | "visits" | "licenses" | "training" | "calendar" | "court" | "forms" | "mileage" | "leads" | "access" | "system";
                /** @description Which kinds to count. Only the chosen one is quicker. */
                counts?: "all" | "chosen";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Todo"][];
                        counts: {
                            [key: string]: number;
                        };
                        /** @description Kinds that have more than were counted */
                        more: ("safety" | "medication" | "late" | "offers" | "requests" | "agreements" | "unseen" | "visits" | "licenses" | "training" | "calendar" | "court" | "forms" | "mileage" | "leads" | "access" | "system")[];
                    };
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
}
