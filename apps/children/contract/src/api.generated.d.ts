// Made by `npm run client` from the OpenAPI document.
export interface paths {
    "/api/children/children": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find children by name or client id. Outside their caseload, a worker gets the name and the worker.
         * @description Access: children:browse
         */
        get: operations["children.list"];
        put?: never;
        /**
         * Add a child
         * @description Access: records:edit
         */
        post: operations["children.create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/children/{childId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a child's details
         * @description Access: children:browse
         */
        get: operations["children.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change a child's details
         * @description Access: records:edit
         */
        patch: operations["children.change"];
        trace?: never;
    };
    "/api/children/children/{childId}/activity": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The sections that changed since the caller's last sign-in
         * @description Access: children:browse
         */
        get: operations["children.activity"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/children/{childId}/appointments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add an appointment or a visit, or a series of them
         * @description Access: records:edit
         */
        post: operations["appointments.add"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/children/{childId}/appointments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Change one day, or a series from that day on
         * @description Access: records:edit
         */
        put: operations["appointments.change"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/children/{childId}/appointments/{id}/answer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Say whether one child went, whatever else of the entry has changed since
         * @description Access: records:edit
         */
        put: operations["appointments.answer"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/children/{childId}/appointments/{id}/attendance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Say that it was attended, missed or canceled, or take that back
         * @description Access: records:edit
         */
        put: operations["appointments.mark"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/children/{childId}/appointments/{id}/removal": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Remove one day or end a series, or take that back
         * @description Access: records:edit
         */
        put: operations["appointments.remove"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/children/{childId}/calendar": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A child's appointments, visits and court dates on some days, and the checks that are due
         * @description Access: children:browse
         */
        get: operations["calendar.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/children/{childId}/calendar/ics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Those of the coming year as .ics
         * @description Access: children:browse
         */
        get: operations["calendar.download"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/children/{childId}/court-calendar": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Coming court dates as .ics
         * @description Access: children:browse
         */
        get: operations["court-dates.calendar"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/children/{childId}/files": {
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
         * @description Access: records:edit
         */
        post: operations["child.upload"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/children/{childId}/matches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Homes for this child, the best first, each with its reasons and warnings
         * @description Access: children:match
         */
        get: operations["placements.matches"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/children/{childId}/medication-grid": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * That month as a PDF
         * @description Access: children:browse
         */
        get: operations["medications.grid"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/children/{childId}/medication-record": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A child's orders, with a month of doses and counts
         * @description Access: children:browse
         */
        get: operations["medications.record"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/children/{childId}/medications/{id}/change": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End an order and start the next
         * @description Access: records:edit
         */
        post: operations["medications.changeDose"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/children/{childId}/medications/{id}/undo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Call this order off, and go on with the one before
         * @description Access: records:edit
         */
        post: operations["medications.undoChange"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/children/{childId}/offer-draft": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Who could go with a child, and what their records suggest for an offer
         * @description Access: children:match
         */
        get: operations["offers.draft"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/children/{childId}/overview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What a carer needs first: allergies, barred contacts, what calms, who to call
         * @description Access: children:browse
         */
        get: operations["children.overview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/children/{childId}/passport": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One PDF for a doctor, school or respite home
         * @description Access: children:browse
         */
        get: operations["children.passport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/children/{childId}/placements": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Placement history
         * @description Access: children:browse
         */
        get: operations["placements.list"];
        put?: never;
        /**
         * Place or move a child, start a respite, or add a past stay
         * @description Access: records:edit
         */
        post: operations["placements.start"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/children/{childId}/placements/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Correct a placement
         * @description Access: records:edit
         */
        put: operations["placements.correct"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/children/{childId}/placements/{id}/end": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End a placement, and with it the home's access. As a mistake, undo it.
         * @description Access: records:edit
         */
        post: operations["placements.end"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/children/{childId}/placements/{id}/reopening": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take back the end of a placement or a respite, with what it changed
         * @description Access: records:edit
         */
        post: operations["placements.reopen"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/children/{childId}/readings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Who has opened a child's record, the latest first
         * @description Access: children:readings
         */
        get: operations["children.readings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/children/{childId}/respites": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Respites used
         * @description Access: children:browse
         */
        get: operations["respites.list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/children/{childId}/summary": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Where a child lives now
         * @description Access: children:browse
         */
        get: operations["children.summary"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/conversations": {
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
        get: operations["children.conversations.ofStaff"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/counties": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The counties of the states that are served, or of one that ever was
         * @description Access: children:read
         */
        get: operations["counties.list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/emergency-placements": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Place several children, new or on record, in one home today
         * @description Access: records:edit
         */
        post: operations["emergency.place"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/emergency-placements/on-record": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Find a home by email or phone, and children by client ID or by name and date of birth
         * @description Access: records:edit
         */
        post: operations["emergency.onRecord"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/figures": {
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
        get: operations["children.figures"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/figures/export": {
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
        get: operations["children.figureExport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/figures/groups": {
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
        get: operations["children.figureGroups"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/figures/rows": {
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
        get: operations["children.figureRows"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/offers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The offers for the children in reach, open ones first
         * @description Access: children:match
         */
        get: operations["offers.list"];
        put?: never;
        /**
         * Offer a placement or a respite to homes
         * @description Access: children:match
         */
        post: operations["offers.send"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/offers/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * An offer, with each home's answers
         * @description Access: children:match
         */
        get: operations["offers.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/offers/{id}/calls": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Log a phone call, with any answer given
         * @description Access: children:match
         */
        post: operations["offers.logCall"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/offers/{id}/children": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Where an offer's children live now, and the respites that a move would touch
         * @description Access: children:match
         */
        get: operations["offers.children"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/offers/{id}/confirmation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Place the children in a home that said yes, and thank the others
         * @description Access: records:edit
         */
        post: operations["offers.confirm"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/offers/{id}/deadline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Move the deadline
         * @description Access: children:match
         */
        put: operations["offers.moveDeadline"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/offers/{id}/homes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask more homes
         * @description Access: children:match
         */
        post: operations["offers.addHomes"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/offers/{id}/reopening": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Open again an offer that ended with no stay
         * @description Access: children:match
         */
        post: operations["offers.reopen"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/offers/{id}/withdrawal": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Withdraw an offer
         * @description Access: children:match
         */
        post: operations["offers.withdraw"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/openings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The records that a supervisor's team has opened with a reason or, for an Admin, all
         * @description Access: children:review-openings
         */
        get: operations["openings.list"];
        put?: never;
        /**
         * Open the record of a child outside your caseload, for 12 hours
         * @description Access: children:open
         */
        post: operations["openings.open"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/openings/{id}/end": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Close it again sooner
         * @description Access: children:open
         */
        post: operations["openings.close"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/openings/{id}/review": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mark one as reviewed
         * @description Access: children:review-openings
         */
        post: operations["openings.review"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/agenda": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The appointments, visits and court dates of a home's children in the coming days
         * @description Access: children:read
         */
        get: operations["agenda.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/cards": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The emergency card of each child who is in a home now
         * @description Access: children:read
         */
        get: operations["placed.cards.list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/children": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The children who are placed in a home now, also for respite, and the respites to come
         * @description Access: children:read
         */
        get: operations["placed.children.list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/children/{childId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a child's details
         * @description Access: children:read
         */
        get: operations["placed.children.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/children/{childId}/activity": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The sections that changed since the caller's last sign-in
         * @description Access: children:read
         */
        get: operations["placed.children.activity"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/children/{childId}/appointments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add an appointment or a visit, or a series of them
         * @description Access: requests:send
         */
        post: operations["placed.appointments.add"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/children/{childId}/appointments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Change one day, or a series from that day on
         * @description Access: requests:send
         */
        put: operations["placed.appointments.change"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/children/{childId}/appointments/{id}/answer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Say whether one child went, whatever else of the entry has changed since
         * @description Access: requests:send
         */
        put: operations["placed.appointments.answer"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/children/{childId}/appointments/{id}/attendance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Say that it was attended, missed or canceled, or take that back
         * @description Access: requests:send
         */
        put: operations["placed.appointments.mark"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/children/{childId}/appointments/{id}/removal": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Remove one day or end a series, or take that back
         * @description Access: requests:send
         */
        put: operations["placed.appointments.remove"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/children/{childId}/calendar": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A child's appointments, visits and court dates on some days, and the checks that are due
         * @description Access: children:read
         */
        get: operations["placed.calendar.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/children/{childId}/calendar/ics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Those of the coming year as .ics
         * @description Access: children:read
         */
        get: operations["placed.calendar.download"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/children/{childId}/case-team/{id}/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Email a member of the case team
         * @description Access: requests:send
         */
        post: operations["case-team.write"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/children/{childId}/court-calendar": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Coming court dates as .ics
         * @description Access: children:read
         */
        get: operations["placed.court-dates.calendar"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/children/{childId}/medication-counts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Count a controlled drug, or note what came or went
         * @description Access: requests:send
         */
        post: operations["medicationCounts.record"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/children/{childId}/medication-counts/{id}/voiding": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Strike out a count or, without a reason, restore it
         * @description Access: requests:send
         */
        put: operations["medicationCounts.void"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/children/{childId}/medication-grid": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * That month as a PDF
         * @description Access: children:read
         */
        get: operations["placed.medications.grid"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/children/{childId}/medication-record": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A child's orders, with a month of doses and counts
         * @description Access: children:read
         */
        get: operations["placed.medications.record"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/children/{childId}/medication-reports/{id}/withdrawal": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take back a prescription that the home has reported
         * @description Access: requests:send
         */
        post: operations["medications.withdrawReport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/children/{childId}/medication-signatures": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign the home's doses of a month
         * @description Access: doses:give
         */
        post: operations["medications.sign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/children/{childId}/medications/{id}/times": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Give its times to a medication that has none
         * @description Access: requests:send
         */
        put: operations["medications.time"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/children/{childId}/overview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What a carer needs first: allergies, barred contacts, what calms, who to call
         * @description Access: children:read
         */
        get: operations["placed.children.overview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/children/{childId}/passport": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One PDF for a doctor, school or respite home
         * @description Access: children:read
         */
        get: operations["placed.children.passport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/children/{childId}/placements": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Placement history
         * @description Access: children:read
         */
        get: operations["placed.placements.list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/children/{childId}/respites": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Respites used
         * @description Access: children:read
         */
        get: operations["placed.respites.list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/conversations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * This service's conversations with a home
         * @description Access: children:read
         */
        get: operations["children.conversations.ofHome"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/dose-reminders": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Turn your own dose reminders on or off
         * @description Access: doses:give
         */
        put: operations["doses.reminders"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/doses": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The orders and the latest doses of a home's children
         * @description Access: children:read
         */
        get: operations["doses.ofHome"];
        put?: never;
        /**
         * Record a dose
         * @description Access: requests:send
         */
        post: operations["doses.record"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/doses/{id}/addenda": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Correct a dose by an addendum
         * @description Access: requests:send
         */
        post: operations["doses.correct"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/doses/{id}/undo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take back a dose of your own
         * @description Access: requests:send
         */
        post: operations["doses.undo"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/files": {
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
        post: operations["children.upload"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/offers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The offers that a home has had, open ones first. They name no child.
         * @description Access: offers:read
         */
        get: operations["homeOffers.list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/offers/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One of them
         * @description Access: offers:read
         */
        get: operations["homeOffers.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/offers/{id}/answer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Answer an offer, or change the answer
         * @description Access: offers:answer
         */
        put: operations["homeOffers.answer"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/packet": {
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
        get: operations["children.packet"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/previous-children": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The children who have left a home
         * @description Access: children:read
         */
        get: operations["previousChildren.list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/previous-children/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One of them
         * @description Access: children:read
         */
        get: operations["previousChildren.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/requests": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a home's requests: unread, then open, then the newest
         * @description Access: children:read
         */
        get: operations["children.requests.list"];
        put?: never;
        /**
         * Ask for an update or an addition, or write to the home's worker or to the home
         * @description Access: requests:send
         */
        post: operations["children.requests.open"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/requests/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a request and its thread
         * @description Access: children:read
         */
        get: operations["children.requests.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/requests/{id}/files/{fileId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download a file attached in the thread
         * @description Access: children:read
         */
        get: operations["children.requests.file"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/requests/{id}/no-answer": {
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
        put: operations["children.requests.setAside"];
        post?: never;
        /**
         * Put it back in the work queue
         * @description Access: requests:answer
         */
        delete: operations["children.requests.putBack"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/requests/{id}/outcome": {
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
        post: operations["children.requests.close"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/requests/{id}/progress": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Ask whether a thread has changed, without reading it
         * @description Access: children:read
         */
        get: operations["children.requests.progress"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/requests/{id}/read": {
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
        post: operations["children.requests.markRead"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/requests/{id}/replies": {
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
        post: operations["children.requests.reply"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/respite-care": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The days that a home's children have used in a year, and the respites that it gives and gets
         * @description Access: children:read
         */
        get: operations["respiteCare.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/respite-requests": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A home's respite requests
         * @description Access: children:read
         */
        get: operations["respiteRequests.list"];
        put?: never;
        /**
         * Ask for respite
         * @description Access: requests:send
         */
        post: operations["respiteRequests.ask"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/respite-requests/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One of them
         * @description Access: children:read
         */
        get: operations["respiteRequests.get"];
        /**
         * Change a request, or ask again. New days cancel a stay that is booked.
         * @description Access: requests:send
         */
        put: operations["respiteRequests.change"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/respite-requests/{id}/cancellation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Cancel a request, with its offer or its stay
         * @description Access: requests:send
         */
        post: operations["respiteRequests.cancel"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/respite-requests/{id}/refusal": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Decline a request, with a reason
         * @description Access: requests:answer
         */
        post: operations["respiteRequests.decline"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/team-messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What a home has written to case teams, the newest first
         * @description Access: children:read
         */
        get: operations["case-team.listSent"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/team-messages/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read one of those messages
         * @description Access: children:read
         */
        get: operations["case-team.getSent"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/timeline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * This service's share of a home's timeline
         * @description Access: children:browse
         */
        get: operations["children.homeTimeline"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/providers/{providerId}/todos": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What this service has waiting on a home
         * @description Access: children:read
         */
        get: operations["children.todos"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/reach/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A child's name and worker, and whether the record is open to the caller
         * @description Access: children:browse
         */
        get: operations["children.reach"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * This service's best matches
         * @description Access: children:browse
         */
        get: operations["children.search"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/timeline": {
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
        get: operations["children.childTimeline"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/waiting": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Search waiting children. A family must be licensed, and sees no names.
         * @description Access: children:waiting
         */
        get: operations["children.waiting"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/children/work-queue": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What this service has waiting on staff
         * @description Access: children:browse
         */
        get: operations["children.workQueue"];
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
        ChildSummary: {
            /** Format: uuid */
            id: string;
            number: string;
            name: string;
            age: number;
            birthDate: string;
            leftCareOn: string | null;
            levelOfCare: string | null;
            /** @enum {string} */
            status: "placed" | "unplaced" | "left";
            /** Format: uuid */
            placementId: string | null;
            /** Format: uuid */
            providerId: string | null;
            place: string | null;
            workerName: string | null;
            /** @description Their login is locked, or no longer allows the work */
            workerLocked: boolean;
        };
        ClosedChild: {
            /** Format: uuid */
            id: string;
            name: string;
            workerName: string | null;
            /** @description Their login is locked, or no longer allows the work */
            workerLocked: boolean;
            /** @enum {boolean} */
            closed: true;
        };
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
        CalendarEntry: {
            who: string | null;
            place: string | null;
            driver: string | null;
            notes: string | null;
            outcome: string | null;
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            childId: string;
            /** @enum {string} */
            kind: "Family visit" | "Visit at the family's home" | "Family call" | "Doctor" | "Physical" | "Dentist" | "Dental checkup" | "Eye doctor" | "Therapy" | "Psychiatrist" | "School meeting" | "Case plan meeting" | "Other appointment" | "Court";
            date: string;
            /** @description On the home's clock */
            time: string | null;
            /** @enum {string|null} */
            attendance: "Attended" | "Missed" | "Canceled" | null;
            /** @description What was written for another home, and is still to be passed on */
            withheld: ("who" | "place" | "notes")[];
            /** @description For a respite home: the driver is as the child's own home planned it */
            ownHomesPlan: boolean;
            version: number;
            removed: boolean;
            changeable: boolean;
            series: {
                /** @enum {string} */
                every: "Every week" | "Every 2 weeks" | "Every 3 weeks" | "Every 4 weeks";
                weekdays: ("Sunday" | "Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday")[];
                until: string;
            } | null;
            /** @description The same entry of other children in the home */
            siblings: {
                /** Format: uuid */
                id: string;
                version: number;
                /** Format: uuid */
                childId: string;
                name: string;
                /** @enum {string|null} */
                attendance: "Attended" | "Missed" | "Canceled" | null;
            }[];
            /** @description For staff: what was written for another home */
            elsewhere: {
                who: string | null;
                place: string | null;
                driver: string | null;
                notes: string | null;
                outcome: string | null;
            } | null;
        };
        CalendarChild: {
            /** Format: uuid */
            id: string;
            name: string;
            firstName: string;
            barred: {
                name: string;
                relationship: string | null;
                beginDate: string | null;
                endDate: string | null;
            }[];
        };
        File: {
            /** Format: uuid */
            id: string;
            name: string;
        };
        Match: {
            /** Format: uuid */
            id: string;
            name: string;
            type: string;
            phone: string | null;
            /**
             * Format: date
             * @description The date in the home's own time zone
             */
            today: string;
            reasons: components["schemas"]["Phrase"][];
            warnings: components["schemas"]["Phrase"][];
            /** @description What could not be compared, and what is booked later */
            notes: components["schemas"]["Phrase"][];
        };
        MedicationOrder: {
            medication: string;
            strength: string | null;
            dosage: string | null;
            route: string | null;
            frequency: string | null;
            asNeeded: boolean;
            times: string | null;
            days: string | null;
            dailyLimit: number | null;
            leastGap: number | null;
            beginDate: string | null;
            endDate: string | null;
            prescribedFor: string | null;
            prescribedBy: string | null;
            source: string | null;
            frequencyNotes: string | null;
            psychotropic: boolean;
            controlled: boolean;
            unitsPerDose: number | null;
            consentBy: string | null;
            consentUntil: string | null;
            reviewDate: string | null;
            /**
             * Format: uuid
             * @description While it is `pending`, its request's
             */
            id: string;
            version: number;
            /** @description A home has reported it, and staff have not yet accepted it */
            pending: boolean;
            /**
             * Format: date-time
             * @description When it got its times. No dose is asked for from before then.
             */
            timedAt: string;
            /** @description The times that it had before they were edited, each until a day */
            earlierTimes: {
                times: string;
                days: string | null;
                timedAt: string;
                until: string;
            }[];
            /**
             * Format: uuid
             * @description The order that ended when this one began
             */
            replacesId: string | null;
            /** @description It has no times, or those that a home gave it */
            homeMayTime: boolean;
            /** Format: uuid */
            openRequestId: string | null;
        };
        Dose: {
            /** Format: uuid */
            id: string;
            /**
             * Format: uuid
             * @description Null if it was imported
             */
            orderId: string | null;
            medication: string;
            strength: string | null;
            /** Format: date-time */
            at: string;
            date: string;
            time: string;
            /** @description Null where another home recorded it */
            by: string | null;
            /** @description This home recorded it, and may correct it */
            ours: boolean;
            voidReason: string | null;
            dosage: string | null;
            /** @enum {string} */
            outcome: "Given" | "Refused" | "Missed" | "Given elsewhere";
            reason: string | null;
            dueDate: string | null;
            dueTime: string | null;
            /**
             * Format: date-time
             * @description For the caller, if they recorded it
             */
            undoUntil: string | null;
            /** @description Another entry may be of the same dose */
            double: boolean;
            pastLimit: boolean;
            /** @description Its order had changed or ended when it arrived */
            orderChanged: boolean;
            addenda: {
                /** Format: date-time */
                at: string;
                by: string;
                text: string;
                was: {
                    /** @enum {string} */
                    outcome: "Given" | "Refused" | "Missed" | "Given elsewhere";
                    date: string;
                    time: string;
                } | null;
            }[];
        };
        Stay: {
            /** Format: uuid */
            id: string;
            version: number;
            ended: boolean;
            /** @enum {string} */
            state: "booked" | "current" | "ended" | "canceled" | "mistaken";
            /** Format: uuid */
            openRequestId: string | null;
            /** @enum {string} */
            kind: "Primary" | "Respite";
            /** @description To a home, another family is only its kind */
            place: string;
            levelOfCare: string | null;
            beginDate: string;
            endDate: string | null;
            /** @description For a home, only once staff have shared it */
            reasonForMove: string | null;
            reasonShared: boolean;
            behaviors: string | null;
            /** @description For staff only, like overrideReason */
            rate: number | null;
            overrideReason: string | null;
            /** @description For staff: as they stood when that reason was given */
            warnings: components["schemas"]["Phrase"][];
            /** @description For staff: the placement that undoing this one brings back */
            earlierPlace: string | null;
            reopenable: boolean;
        };
        Standing: {
            /** Format: uuid */
            id: string;
            number: string;
            name: string;
            age: number;
            birthDate: string;
            leftCareOn: string | null;
            levelOfCare: string | null;
            /** @enum {string} */
            status: "placed" | "unplaced" | "left";
            /** Format: uuid */
            placementId: string | null;
            /** Format: uuid */
            providerId: string | null;
            place: string | null;
            workerName: string | null;
            /** @description Their login is locked, or no longer allows the work */
            workerLocked: boolean;
            /** @description Those that are booked or under way */
            respites: {
                /** Format: uuid */
                id: string;
                /** Format: uuid */
                providerId: string | null;
                place: string;
                beginDate: string;
                endDate: string;
            }[];
            /** @description Its home is closed or closing, or has lost its license */
            trouble: components["schemas"]["Phrase"] | null;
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
        Offer: {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            kind: "Primary" | "Respite";
            senderName: string;
            /** Format: date-time */
            sentAt: string;
            /** Format: date-time */
            deadline: string;
            beginDate: string;
            beginTime: string | null;
            endDate: string | null;
            endTime: string | null;
            length: string | null;
            school: string | null;
            note: string | null;
            version: number;
            /**
             * @description `late` is open past its deadline. `undone` was confirmed, and its stays were then undone or canceled. `overtaken` has a child who was placed some other way, or has left care. `passed` is for a respite whose last day went by with no home confirmed.
             * @enum {string}
             */
            state: "open" | "late" | "confirmed" | "undone" | "withdrawn" | "overtaken" | "passed";
            /** Format: uuid */
            requestId: string | null;
            children: {
                /** Format: uuid */
                id: string;
                name: string;
                age: number;
                gender: string | null;
                strengths: string | null;
                needs: string | null;
                rate: number | null;
                calledOff: boolean;
            }[];
            homes: {
                /** Format: uuid */
                id: string;
                name: string;
                phone: string | null;
                today: string;
                /** @description Without one, the home can be asked only by phone */
                hasLogin: boolean;
                /** @description As its license and checks stand now. Empty in a list. */
                checkWarnings: components["schemas"]["Phrase"][];
                seen: boolean;
                chosen: boolean;
                /** @enum {string|null} */
                answer: "yes" | "no" | "call" | null;
                /** @description Answers and calls, the latest first */
                log: {
                    /** @enum {string|null} */
                    answer: "yes" | "no" | "call" | null;
                    reason: string | null;
                    byName: string;
                    byPhone: boolean;
                    /** Format: date-time */
                    at: string;
                    note: string | null;
                }[];
            }[];
        };
        Opening: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            childId: string;
            childName: string;
            userName: string;
            reason: string;
            /** Format: date-time */
            at: string;
            /** Format: date-time */
            until: string;
            reviewedBy: string | null;
            /** @description The caller's own, which someone else must review */
            own: boolean;
        };
        AgendaEntry: {
            who: string | null;
            place: string | null;
            driver: string | null;
            notes: string | null;
            outcome: string | null;
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            childId: string;
            /** @enum {string} */
            kind: "Family visit" | "Visit at the family's home" | "Family call" | "Doctor" | "Physical" | "Dentist" | "Dental checkup" | "Eye doctor" | "Therapy" | "Psychiatrist" | "School meeting" | "Case plan meeting" | "Other appointment" | "Court";
            date: string;
            /** @description On the home's clock */
            time: string | null;
            /** @enum {string|null} */
            attendance: "Attended" | "Missed" | "Canceled" | null;
            /** @description What was written for another home, and is still to be passed on */
            withheld: ("who" | "place" | "notes")[];
            /** @description For a respite home: the driver is as the child's own home planned it */
            ownHomesPlan: boolean;
        };
        HomeOffer: {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            kind: "Primary" | "Respite";
            senderName: string;
            /** Format: date-time */
            sentAt: string;
            /** Format: date-time */
            deadline: string;
            beginDate: string;
            beginTime: string | null;
            endDate: string | null;
            endTime: string | null;
            length: string | null;
            school: string | null;
            note: string | null;
            /**
             * @description `direct`: staff placed a child of it in this home without the offer
             * @enum {string}
             */
            outcome: "open" | "late" | "yours" | "calledOff" | "direct" | "elsewhere" | "closed";
            today: string;
            /** @description Once the offer has closed, only the chosen home reads more than the ages, until the stay ends */
            children: {
                age: number;
                gender: string | null;
                strengths: string | null;
                needs: string | null;
                rate: number | null;
                calledOff: boolean;
                /** @description Placed in this home without the offer */
                direct: boolean;
            }[];
            /** @enum {string|null} */
            answer: "yes" | "no" | "call" | null;
            /** @description The home's answers, the latest first */
            log: {
                /** @enum {string|null} */
                answer: "yes" | "no" | "call" | null;
                reason: string | null;
                byName: string;
                byPhone: boolean;
                /** Format: date-time */
                at: string;
            }[];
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
        RespiteRequest: {
            /** Format: uuid */
            id: string;
            version: number;
            /**
             * @description `passed`: its days went by with no home found. `lapsed`: its children have left.
             * @enum {string}
             */
            state: "asked" | "offered" | "confirmed" | "over" | "declined" | "canceled" | "passed" | "lapsed";
            beginDate: string;
            beginTime: string;
            endDate: string;
            endTime: string;
            note: string | null;
            /** @description Why it was declined */
            reason: string | null;
            askedBy: string;
            /**
             * Format: uuid
             * @description For staff: the offer that is open for it
             */
            offerId: string | null;
            children: {
                /** Format: uuid */
                id: string;
                name: string;
                /** @description No longer lives in the home on those days */
                left: boolean;
                /** @description A stay was booked, and then canceled */
                calledOff: boolean;
                /** @description The earliest first */
                stays: {
                    /** Format: uuid */
                    id: string;
                    beginDate: string;
                    /** @description Null once staff have moved that day, like endTime */
                    beginTime: string | null;
                    endDate: string;
                    endTime: string | null;
                    /** @description Null while the child lives in none of our homes */
                    otherHome: string | null;
                    /** @description The other home's, until the stay is over */
                    phone: string | null;
                }[];
                /** @description If the stays cover only part of the days: the next days that have none */
                rest: {
                    beginDate: string;
                    endDate: string;
                } | null;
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
    "children.list": {
        parameters: {
            query?: {
                page?: number;
                pageSize?: number;
                /** @description Words of the name, or the client id; accents do not matter */
                search?: string;
                status?: "placed" | "unplaced" | "left";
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
                        items: (components["schemas"]["ChildSummary"] | components["schemas"]["ClosedChild"])[];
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
    "children.create": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    number: string;
                    name: string;
                    nickname?: string | null;
                    /** Format: date */
                    birthDate: string;
                    /** @enum {string|null} */
                    gender?: "Female" | "Male" | "Other" | null;
                    race?: string | null;
                    /** @enum {string|null} */
                    state?: "AL" | "AK" | "AZ" | "AR" | "CA" | "CO" | "CT" | "DE" | "DC" | "FL" | "GA" | "HI" | "ID" | "IL" | "IN" | "IA" | "KS" | "KY" | "LA" | "ME" | "MD" | "MA" | "MI" | "MN" | "MS" | "MO" | "MT" | "NE" | "NV" | "NH" | "NJ" | "NM" | "NY" | "NC" | "ND" | "OH" | "OK" | "OR" | "PA" | "PR" | "RI" | "SC" | "SD" | "TN" | "TX" | "UT" | "VT" | "VA" | "WA" | "WV" | "WI" | "WY" | null;
                    county?: string | null;
                    levelOfCare?: string | null;
                    caseManager?: string | null;
                    officePhone?: string | null;
                    officeAddress?: string | null;
                    insurer?: string | null;
                    medicaidNumber?: string | null;
                    doctor?: string | null;
                    doctorPhone?: string | null;
                    dentist?: string | null;
                    dentistPhone?: string | null;
                    school?: string | null;
                    schoolPhone?: string | null;
                    /** @enum {string|null} */
                    iep?: "IEP" | "504 plan" | "Neither" | null;
                    tribe?: string | null;
                    /** @enum {string|null} */
                    permanencyGoal?: "Reunification" | "Adoption" | "Guardianship" | "Placement with a relative" | "Another planned living arrangement" | null;
                    caseNumber?: string | null;
                    seeksAdoption?: boolean;
                    /** Format: date */
                    endDate?: string | null;
                    /** Format: uuid */
                    id: string;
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
                        version: number;
                        ended: boolean;
                        /** Format: uuid */
                        openRequestId: string | null;
                        number: string;
                        name: string;
                        nickname: string | null;
                        birthDate: string;
                        gender: string | null;
                        race: string | null;
                        state: string | null;
                        county: string | null;
                        levelOfCare: string | null;
                        caseManager: string | null;
                        officePhone: string | null;
                        officeAddress: string | null;
                        insurer: string | null;
                        medicaidNumber: string | null;
                        doctor: string | null;
                        doctorPhone: string | null;
                        dentist: string | null;
                        dentistPhone: string | null;
                        school: string | null;
                        schoolPhone: string | null;
                        iep: string | null;
                        tribe: string | null;
                        permanencyGoal: string | null;
                        caseNumber: string | null;
                        seeksAdoption: boolean;
                        endDate: string | null;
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
    "children.get": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                childId: string;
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
                        ended: boolean;
                        /** Format: uuid */
                        openRequestId: string | null;
                        number: string;
                        name: string;
                        nickname: string | null;
                        birthDate: string;
                        gender: string | null;
                        race: string | null;
                        state: string | null;
                        county: string | null;
                        levelOfCare: string | null;
                        caseManager: string | null;
                        officePhone: string | null;
                        officeAddress: string | null;
                        insurer: string | null;
                        medicaidNumber: string | null;
                        doctor: string | null;
                        doctorPhone: string | null;
                        dentist: string | null;
                        dentistPhone: string | null;
                        school: string | null;
                        schoolPhone: string | null;
                        iep: string | null;
                        tribe: string | null;
                        permanencyGoal: string | null;
                        caseNumber: string | null;
                        seeksAdoption: boolean;
                        endDate: string | null;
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
    "children.change": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                childId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    number?: string;
                    name?: string;
                    nickname?: string | null;
                    /** Format: date */
                    birthDate?: string;
                    /** @enum {string|null} */
                    gender?: "Female" | "Male" | "Other" | null;
                    race?: string | null;
                    /** @enum {string|null} */
                    state?: "AL" | "AK" | "AZ" | "AR" | "CA" | "CO" | "CT" | "DE" | "DC" | "FL" | "GA" | "HI" | "ID" | "IL" | "IN" | "IA" | "KS" | "KY" | "LA" | "ME" | "MD" | "MA" | "MI" | "MN" | "MS" | "MO" | "MT" | "NE" | "NV" | "NH" | "NJ" | "NM" | "NY" | "NC" | "ND" | "OH" | "OK" | "OR" | "PA" | "PR" | "RI" | "SC" | "SD" | "TN" | "TX" | "UT" | "VT" | "VA" | "WA" | "WV" | "WI" | "WY" | null;
                    county?: string | null;
                    levelOfCare?: string | null;
                    caseManager?: string | null;
                    officePhone?: string | null;
                    officeAddress?: string | null;
                    insurer?: string | null;
                    medicaidNumber?: string | null;
                    doctor?: string | null;
                    doctorPhone?: string | null;
                    dentist?: string | null;
                    dentistPhone?: string | null;
                    school?: string | null;
                    schoolPhone?: string | null;
                    /** @enum {string|null} */
                    iep?: "IEP" | "504 plan" | "Neither" | null;
                    tribe?: string | null;
                    /** @enum {string|null} */
                    permanencyGoal?: "Reunification" | "Adoption" | "Guardianship" | "Placement with a relative" | "Another planned living arrangement" | null;
                    caseNumber?: string | null;
                    seeksAdoption?: boolean;
                    /** Format: date */
                    endDate?: string | null;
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
                        version: number;
                        ended: boolean;
                        /** Format: uuid */
                        openRequestId: string | null;
                        number: string;
                        name: string;
                        nickname: string | null;
                        birthDate: string;
                        gender: string | null;
                        race: string | null;
                        state: string | null;
                        county: string | null;
                        levelOfCare: string | null;
                        caseManager: string | null;
                        officePhone: string | null;
                        officeAddress: string | null;
                        insurer: string | null;
                        medicaidNumber: string | null;
                        doctor: string | null;
                        doctorPhone: string | null;
                        dentist: string | null;
                        dentistPhone: string | null;
                        school: string | null;
                        schoolPhone: string | null;
                        iep: string | null;
                        tribe: string | null;
                        permanencyGoal: string | null;
                        caseNumber: string | null;
                        seeksAdoption: boolean;
                        endDate: string | null;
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
    "children.activity": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                childId: string;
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
                            section: string;
                            /** Format: date-time */
                            lastUpdated: string;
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
    "appointments.add": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                childId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    kind: "Family visit" | "Visit at the family's home" | "Family call" | "Doctor" | "Physical" | "Dentist" | "Dental checkup" | "Eye doctor" | "Therapy" | "Psychiatrist" | "School meeting" | "Case plan meeting" | "Other appointment";
                    /** Format: date */
                    date: string;
                    /** @default null */
                    time?: string | null;
                    /** @default null */
                    who?: string | null;
                    /** @default null */
                    place?: string | null;
                    /** @default null */
                    driver?: string | null;
                    /** @default null */
                    notes?: string | null;
                    /** @default false */
                    repeats?: boolean;
                    /**
                     * @default null
                     * @enum {string|null}
                     */
                    every?: "Every week" | "Every 2 weeks" | "Every 3 weeks" | "Every 4 weeks" | null;
                    /** @default [] */
                    weekdays?: ("Sunday" | "Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday")[];
                    /**
                     * Format: date
                     * @default null
                     */
                    until?: string | null;
                    /** Format: uuid */
                    id: string;
                    /**
                     * @description Other children of the same home, who get it too
                     * @default []
                     */
                    siblingIds?: string[];
                    /**
                     * @description It has already taken place
                     * @default false
                     */
                    attended?: boolean;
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
    "appointments.change": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                childId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    kind: "Family visit" | "Visit at the family's home" | "Family call" | "Doctor" | "Physical" | "Dentist" | "Dental checkup" | "Eye doctor" | "Therapy" | "Psychiatrist" | "School meeting" | "Case plan meeting" | "Other appointment";
                    /** Format: date */
                    date: string;
                    /** @default null */
                    time?: string | null;
                    /** @default null */
                    who?: string | null;
                    /** @default null */
                    place?: string | null;
                    /** @default null */
                    driver?: string | null;
                    /** @default null */
                    notes?: string | null;
                    /** @default false */
                    repeats?: boolean;
                    /**
                     * @default null
                     * @enum {string|null}
                     */
                    every?: "Every week" | "Every 2 weeks" | "Every 3 weeks" | "Every 4 weeks" | null;
                    /** @default [] */
                    weekdays?: ("Sunday" | "Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday")[];
                    /**
                     * Format: date
                     * @default null
                     */
                    until?: string | null;
                    version: number;
                    /**
                     * @description Siblings' entries, which get the same change
                     * @default []
                     */
                    alongWith?: {
                        /** Format: uuid */
                        id: string;
                        version: number;
                    }[];
                    /**
                     * @description Also the later days of its series
                     * @default false
                     */
                    andLater?: boolean;
                    /**
                     * @description For staff: the home needs none of what is still withheld from it
                     * @default false
                     */
                    nothingMore?: boolean;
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
    "appointments.answer": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                childId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * Format: date
                     * @description The day that was asked about
                     */
                    date: string;
                    /**
                     * @description As the person saw it
                     * @enum {string|null}
                     */
                    was: "Attended" | "Missed" | "Canceled" | null;
                    /** @enum {string|null} */
                    attendance: "Attended" | "Missed" | "Canceled" | null;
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
    "appointments.mark": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                childId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @default null
                     * @enum {string|null}
                     */
                    attendance?: "Attended" | "Missed" | "Canceled" | null;
                    /** @default null */
                    outcome?: string | null;
                    version: number;
                    /**
                     * @description Siblings' entries, which get the same change
                     * @default []
                     */
                    alongWith?: {
                        /** Format: uuid */
                        id: string;
                        version: number;
                    }[];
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
    "appointments.remove": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                childId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    version: number;
                    /**
                     * @description Siblings' entries, which get the same change
                     * @default []
                     */
                    alongWith?: {
                        /** Format: uuid */
                        id: string;
                        version: number;
                    }[];
                    /**
                     * @description Also the later days of its series
                     * @default false
                     */
                    andLater?: boolean;
                    /** @description False brings back all that its removal took */
                    removed: boolean;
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
    "calendar.get": {
        parameters: {
            query?: {
                /** @description Without it, today */
                from?: string;
                days?: number;
            };
            header?: never;
            path: {
                childId: string;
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
                        name: string;
                        firstName: string;
                        barred: {
                            name: string;
                            relationship: string | null;
                            beginDate: string | null;
                            endDate: string | null;
                        }[];
                        today: string;
                        entries: components["schemas"]["CalendarEntry"][];
                        /** @description Those that the state of the child's home asks for */
                        checks: {
                            /** @enum {string} */
                            kind: "Physical" | "Dental checkup";
                            /** @description Of the last one that was attended */
                            lastDate: string | null;
                            dueDate: string;
                            bookedDate: string | null;
                        }[];
                        /** @description The other children in the home */
                        siblings: components["schemas"]["CalendarChild"][];
                        /** @description False for a respite home */
                        mayRepeat: boolean;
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
    "calendar.download": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                childId: string;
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
    "court-dates.calendar": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                childId: string;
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
    "child.upload": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                childId: string;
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
    "placements.matches": {
        parameters: {
            query?: {
                page?: number;
                pageSize?: number;
                kind?: "Primary" | "Respite";
                /** @description Words of a home's name, or its number. Without it, the homes of the child's state. */
                search?: string;
                /** @description Only this home */
                home?: string;
                /** @description The ids of children who go along, with commas between them */
                with?: string;
                /** @description When the bed is needed. Without it, today. */
                beginDate?: string;
                /** @description The last day of a respite */
                endDate?: string;
            };
            header?: never;
            path: {
                childId: string;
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
                        items: components["schemas"]["Match"][];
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
    "medications.grid": {
        parameters: {
            query?: {
                /** @description Without it, this one */
                month?: string;
            };
            header?: never;
            path: {
                childId: string;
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
    "medications.record": {
        parameters: {
            query?: {
                /** @description Without it, this one */
                month?: string;
            };
            header?: never;
            path: {
                childId: string;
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
                        month: string;
                        /** Format: uuid */
                        id: string;
                        /** @description The whole name, where two children of a home share it */
                        firstName: string;
                        orders: components["schemas"]["MedicationOrder"][];
                        doses: components["schemas"]["Dose"][];
                        /** @description In this home */
                        stays: {
                            beginDate: string;
                            endDate: string | null;
                        }[];
                        /** @description Respites in other homes */
                        away: {
                            beginDate: string;
                            endDate: string | null;
                        }[];
                        counts: {
                            /** Format: uuid */
                            id: string;
                            /**
                             * Format: uuid
                             * @description Null if it was imported
                             */
                            orderId: string | null;
                            medication: string;
                            strength: string | null;
                            /** Format: date-time */
                            at: string;
                            date: string;
                            time: string;
                            /** @description Null where another home recorded it */
                            by: string | null;
                            /** @description This home recorded it, and may correct it */
                            ours: boolean;
                            voidReason: string | null;
                            /** @enum {string} */
                            kind: "Counted" | "Received" | "Taken out";
                            quantity: number;
                            note: string | null;
                            /** @description Of a count: what the record said was left */
                            expected: number | null;
                        }[];
                        /** @description Of each controlled order that has been counted */
                        left: {
                            [key: string]: number;
                        };
                        signatures: {
                            by: string;
                            /** Format: date-time */
                            at: string;
                            mine: boolean;
                            /** @description The home's entries have changed since */
                            outdated: boolean;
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
    "medications.changeDose": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                childId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    medication: string;
                    /** @default null */
                    strength?: string | null;
                    /** @default null */
                    dosage?: string | null;
                    /**
                     * @default null
                     * @enum {string|null}
                     */
                    route?: "By mouth" | "Inhaled" | "On the skin" | "In the eye" | "In the ear" | "In the nose" | "Injection" | "Feeding tube" | "Rectal" | "Other" | null;
                    /** @default null */
                    frequency?: string | null;
                    /** @default false */
                    asNeeded?: boolean;
                    /** @default null */
                    times?: string | null;
                    /**
                     * @default null
                     * @enum {string|null}
                     */
                    days?: "Weekdays" | "Weekends" | "Sunday" | "Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday" | null;
                    /** @default null */
                    dailyLimit?: number | null;
                    /** @default null */
                    leastGap?: number | null;
                    /** Format: date */
                    beginDate: string;
                    /**
                     * Format: date
                     * @default null
                     */
                    endDate?: string | null;
                    /** @default null */
                    prescribedFor?: string | null;
                    /** @default null */
                    prescribedBy?: string | null;
                    /** @default null */
                    source?: string | null;
                    /** @default null */
                    frequencyNotes?: string | null;
                    /** @default false */
                    psychotropic?: boolean;
                    /** @default false */
                    controlled?: boolean;
                    /** @default null */
                    unitsPerDose?: number | null;
                    /** @default null */
                    consentBy?: string | null;
                    /**
                     * Format: date
                     * @default null
                     */
                    consentUntil?: string | null;
                    /**
                     * Format: date
                     * @default null
                     */
                    reviewDate?: string | null;
                    /**
                     * Format: uuid
                     * @description Of the new order
                     */
                    id: string;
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
                        version: number;
                        ended: boolean;
                        /** Format: uuid */
                        openRequestId: string | null;
                        medication: string;
                        strength: string | null;
                        dosage: string | null;
                        route: string | null;
                        frequency: string | null;
                        asNeeded: boolean;
                        times: string | null;
                        days: string | null;
                        dailyLimit: number | null;
                        leastGap: number | null;
                        beginDate: string | null;
                        endDate: string | null;
                        prescribedFor: string | null;
                        prescribedBy: string | null;
                        source: string | null;
                        frequencyNotes: string | null;
                        psychotropic: boolean;
                        controlled: boolean;
                        unitsPerDose: number | null;
                        consentBy: string | null;
                        consentUntil: string | null;
                        reviewDate: string | null;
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
    "medications.undoChange": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                childId: string;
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
    "offers.draft": {
        parameters: {
            query?: {
                kind?: "Primary" | "Respite";
            };
            header?: never;
            path: {
                childId: string;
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
                        /** @description The child first, then those who could go along, each with what the record suggests */
                        children: {
                            /** Format: uuid */
                            id: string;
                            name: string;
                            /**
                             * Format: uuid
                             * @description Where the child lives
                             */
                            homeId: string | null;
                            age: number;
                            gender: string | null;
                            strengths: string | null;
                            needs: string | null;
                            rate: number | null;
                        }[];
                        openOffers: string[];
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
    "children.overview": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                childId: string;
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
                        /**
                         * Format: uuid
                         * @description Of the child
                         */
                        id: string;
                        name: string;
                        birthDate: string;
                        allergies: {
                            /** @enum {string} */
                            state: "some" | "none-known" | "not-recorded";
                            /** @description When staff noted that none is known */
                            asOf: string | null;
                            items: {
                                /**
                                 * @description Staff have confirmed neither what is in a request nor what is in an assessment
                                 * @enum {string}
                                 */
                                source: "record" | "condition" | "request" | "assessment";
                                /** @description Null where it would take another home's own words to say */
                                name: string | null;
                                detail: string | null;
                                /** @description The common allergens in those words */
                                mentions?: string[];
                            }[];
                            /** @description Other conditions that are not in the agency's list, any of which may be an allergy */
                            unlisted?: string[];
                        };
                        barred: {
                            name: string;
                            relationship: string | null;
                            terms: string | null;
                            /** @description A family has reported it */
                            pending?: boolean;
                        }[];
                        medications: {
                            name: string;
                            detail: string | null;
                        }[];
                        /** @description The medical ones, and those that are not in the agency's list */
                        conditions: string[];
                        medicaidNumber: string | null;
                        insurer: string | null;
                        /** @description The child's own people, the case manager first */
                        phones: {
                            name: string | null;
                            role: string;
                            phone: string;
                        }[];
                        number: string;
                        firstName: string;
                        /** @description The agency's, for after hours */
                        onCallPhone: string;
                        /**
                         * Format: uuid
                         * @description The row of the newest photo
                         */
                        photoId: string | null;
                        calming: {
                            /** @description From the newest assessment that names any */
                            listed: string[];
                            /** @description Only for the home that wrote them */
                            ownWords: string | null;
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
    "children.passport": {
        parameters: {
            query?: {
                /** @description Without it, the caller's */
                language?: "en" | "es";
            };
            header?: never;
            path: {
                childId: string;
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
    "placements.list": {
        parameters: {
            query?: {
                page?: number;
                pageSize?: number;
                /** @description For staff: also those that were entered by mistake */
                mistaken?: string;
            };
            header?: never;
            path: {
                childId: string;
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
                        items: components["schemas"]["Stay"][];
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
    "placements.start": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                childId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @default null */
                    placeName?: string | null;
                    /**
                     * @default null
                     * @enum {string|null}
                     */
                    placeType?: "Foster Home" | "Kinship Home" | "Parent's home" | "Group home" | "Residential treatment" | "Hospital" | "Shelter" | "Detention" | null;
                    /** Format: date */
                    beginDate: string;
                    /**
                     * Format: date
                     * @default null
                     */
                    endDate?: string | null;
                    /** @default null */
                    levelOfCare?: string | null;
                    /** @default null */
                    rate?: number | null;
                    /** @default null */
                    reasonForMove?: string | null;
                    /** @default null */
                    overrideReason?: string | null;
                    /** Format: uuid */
                    id: string;
                    /** @enum {string} */
                    kind: "Primary" | "Respite";
                    /**
                     * Format: uuid
                     * @description Left out for a place that is not one of our homes
                     * @default null
                     */
                    providerId?: string | null;
                    /**
                     * Format: uuid
                     * @description For a move: the placement that this one ends
                     * @default null
                     */
                    replaces?: string | null;
                    /** @description The respites that end with the placement. Without it, all that have not begun. */
                    cancelRespites?: string[];
                    /** @description To be asked first, send an empty list: a 428 then has the consequences in `errors`. Send their messages to go on. */
                    confirmed?: string[];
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
    "placements.correct": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                childId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: date */
                    beginDate: string;
                    /** @default null */
                    levelOfCare?: string | null;
                    /** @default null */
                    rate?: number | null;
                    /** @default null */
                    reasonForMove?: string | null;
                    /** @default false */
                    reasonShared?: boolean;
                    /** @default null */
                    behaviors?: string | null;
                    version: number;
                    /**
                     * Format: date
                     * @description The last day of a respite that has not ended
                     */
                    endDate?: string;
                    overrideReason?: string | null;
                    /** @description To be asked first, send an empty list: a 428 then has the consequences in `errors`. Send their messages to go on. */
                    confirmed?: string[];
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
    "placements.end": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                childId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: date */
                    endDate: string;
                    /** @default null */
                    reasonForMove?: string | null;
                    /** @default false */
                    reasonShared?: boolean;
                    /** @default null */
                    behaviors?: string | null;
                    /** @default false */
                    mistaken?: boolean;
                    version: number;
                    /** @description The respites that end with the placement. Without it, all that have not begun. */
                    cancelRespites?: string[];
                    /** @description To be asked first, send an empty list: a 428 then has the consequences in `errors`. Send their messages to go on. */
                    confirmed?: string[];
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
    "placements.reopen": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                childId: string;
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
    "children.readings": {
        parameters: {
            query?: {
                page?: number;
                pageSize?: number;
            };
            header?: never;
            path: {
                childId: string;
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
                            id: string;
                            name: string | null;
                            /** @enum {string|null} */
                            kind: "family" | "staff" | "token" | null;
                            /** Format: date-time */
                            from: string;
                            /** Format: date-time */
                            to: string;
                            /** @description Their titles, in the order in which they were first read */
                            parts: string[];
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
    "respites.list": {
        parameters: {
            query?: {
                page?: number;
                pageSize?: number;
                /** @description For staff: also those that were entered by mistake */
                mistaken?: string;
            };
            header?: never;
            path: {
                childId: string;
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
                        items: components["schemas"]["Stay"][];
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
    "children.summary": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                childId: string;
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
                    "application/json": components["schemas"]["Standing"];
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
    "children.conversations.ofStaff": {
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
    "counties.list": {
        parameters: {
            query?: {
                state?: "AL" | "AK" | "AZ" | "AR" | "CA" | "CO" | "CT" | "DE" | "DC" | "FL" | "GA" | "HI" | "ID" | "IL" | "IN" | "IA" | "KS" | "KY" | "LA" | "ME" | "MD" | "MA" | "MI" | "MN" | "MS" | "MO" | "MT" | "NE" | "NV" | "NH" | "NJ" | "NM" | "NY" | "NC" | "ND" | "OH" | "OK" | "OR" | "PA" | "PR" | "RI" | "SC" | "SD" | "TN" | "TX" | "UT" | "VT" | "VA" | "WA" | "WV" | "WI" | "WY";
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
    "emergency.place": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @default null */
                    rate?: number | null;
                    /** Format: uuid */
                    providerId: string;
                    /**
                     * @description Saves nothing, and the home need not exist yet
                     * @default false
                     */
                    dryRun?: boolean;
                    children: {
                        /** Format: uuid */
                        placementId: string;
                        /** Format: uuid */
                        childId: string;
                        /** @description For a child who is not on record yet */
                        details?: {
                            name: string;
                            /** Format: date */
                            birthDate: string;
                            /**
                             * @default null
                             * @enum {string|null}
                             */
                            gender?: "Female" | "Male" | "Other" | null;
                            /** @default null */
                            number?: string | null;
                            /**
                             * @default null
                             * @enum {string|null}
                             */
                            state?: "AL" | "AK" | "AZ" | "AR" | "CA" | "CO" | "CT" | "DE" | "DC" | "FL" | "GA" | "HI" | "ID" | "IL" | "IN" | "IA" | "KS" | "KY" | "LA" | "ME" | "MD" | "MA" | "MI" | "MN" | "MS" | "MO" | "MT" | "NE" | "NV" | "NH" | "NJ" | "NM" | "NY" | "NC" | "ND" | "OH" | "OK" | "OR" | "PA" | "PR" | "RI" | "SC" | "SD" | "TN" | "TX" | "UT" | "VT" | "VA" | "WA" | "WV" | "WI" | "WY" | null;
                            /** @default null */
                            county?: string | null;
                        };
                        /**
                         * Format: uuid
                         * @default null
                         */
                        replaces?: string | null;
                        cancelRespites?: string[];
                    }[];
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
                        /** @description The home, if an earlier try has already placed a child with it */
                        placedWith: string | null;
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
    "emergency.onRecord": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @default null */
                    email?: string | null;
                    phone?: string | null;
                    children: {
                        name: string;
                        /** Format: date */
                        birthDate: string;
                        /**
                         * @default null
                         * @enum {string|null}
                         */
                        gender?: "Female" | "Male" | "Other" | null;
                        /** @default null */
                        number?: string | null;
                    }[];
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
                        homes: {
                            /** Format: uuid */
                            id: string;
                            number: string;
                            name: string;
                            closed: boolean;
                        }[];
                        /** @description For each child that was asked about */
                        children: components["schemas"]["Standing"][][];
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
    "children.figures": {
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
    "children.figureExport": {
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
    "children.figureGroups": {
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
    "children.figureRows": {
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
    "offers.list": {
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
                        items: components["schemas"]["Offer"][];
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
    "offers.send": {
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
                    beginDate: string;
                    /** @default null */
                    beginTime?: string | null;
                    /**
                     * Format: date
                     * @default null
                     */
                    endDate?: string | null;
                    /** @default null */
                    endTime?: string | null;
                    /** @default null */
                    length?: string | null;
                    /** @default null */
                    school?: string | null;
                    /** @default null */
                    note?: string | null;
                    /** Format: uuid */
                    id: string;
                    /** @enum {string} */
                    kind: "Primary" | "Respite";
                    /** Format: date-time */
                    deadline: string;
                    homeIds: string[];
                    children: {
                        /** @default null */
                        strengths?: string | null;
                        /** @default null */
                        needs?: string | null;
                        /** @default null */
                        rate?: number | null;
                        /** Format: uuid */
                        id: string;
                    }[];
                    /**
                     * Format: uuid
                     * @description The respite request that it answers
                     * @default null
                     */
                    requestId?: string | null;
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
    "offers.get": {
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
                    "application/json": components["schemas"]["Offer"];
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
    "offers.logCall": {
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
                    answer: "yes" | "no" | "call" | "none";
                    /**
                     * @default null
                     * @enum {string|null}
                     */
                    reason?: "No room right now" | "The dates do not work" | "Not the right fit for our home" | "We need a break" | "Another reason" | null;
                    /** @default null */
                    note?: string | null;
                    /** Format: uuid */
                    id: string;
                    /** Format: uuid */
                    homeId: string;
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
    "offers.children": {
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
                        items: components["schemas"]["Standing"][];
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
    "offers.confirm": {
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
                    /**
                     * Format: date
                     * @default null
                     */
                    beginDate?: string | null;
                    /** @default null */
                    reasonForMove?: string | null;
                    /** @default null */
                    overrideReason?: string | null;
                    /** Format: uuid */
                    homeId: string;
                    /** @description For a move: the respites that end with it. Without it, all that have not begun. */
                    cancelRespites?: string[];
                    /** @description To be asked first, send an empty list: a 428 then has the consequences in `errors`. Send their messages to go on. */
                    confirmed?: string[];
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
    "offers.moveDeadline": {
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
                    /** Format: date-time */
                    deadline: string;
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
    "offers.addHomes": {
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
                    homeIds: string[];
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
    "offers.reopen": {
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
                    /** Format: date-time */
                    deadline: string;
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
    "offers.withdraw": {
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
    "openings.list": {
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
                        items: components["schemas"]["Opening"][];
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
    "openings.open": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    reason: string;
                    /** Format: uuid */
                    id: string;
                    /** Format: uuid */
                    childId: string;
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
    "openings.close": {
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
    "openings.review": {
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
    "agenda.get": {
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
                        from: string;
                        children: components["schemas"]["CalendarChild"][];
                        /** @description The earliest first: all from yesterday to 8 days ahead, then each child's next appointment and next court date */
                        entries: components["schemas"]["AgendaEntry"][];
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
    "placed.cards.list": {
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
                        /** @description The agency's, for after hours */
                        onCallPhone: string;
                        worker: {
                            name: string | null;
                            role: string;
                            phone: string;
                        } | null;
                        items: {
                            /**
                             * Format: uuid
                             * @description Of the child
                             */
                            id: string;
                            name: string;
                            birthDate: string;
                            allergies: {
                                /** @enum {string} */
                                state: "some" | "none-known" | "not-recorded";
                                /** @description When staff noted that none is known */
                                asOf: string | null;
                                items: {
                                    /**
                                     * @description Staff have confirmed neither what is in a request nor what is in an assessment
                                     * @enum {string}
                                     */
                                    source: "record" | "condition" | "request" | "assessment";
                                    /** @description Null where it would take another home's own words to say */
                                    name: string | null;
                                    detail: string | null;
                                    /** @description The common allergens in those words */
                                    mentions?: string[];
                                }[];
                                /** @description Other conditions that are not in the agency's list, any of which may be an allergy */
                                unlisted?: string[];
                            };
                            barred: {
                                name: string;
                                relationship: string | null;
                                terms: string | null;
                                /** @description A family has reported it */
                                pending?: boolean;
                            }[];
                            medications: {
                                name: string;
                                detail: string | null;
                            }[];
                            /** @description The medical ones, and those that are not in the agency's list */
                            conditions: string[];
                            medicaidNumber: string | null;
                            insurer: string | null;
                            /** @description The child's own people, the case manager first */
                            phones: {
                                name: string | null;
                                role: string;
                                phone: string;
                            }[];
                            /** @enum {string} */
                            kind: "Primary" | "Respite";
                            endDate: string | null;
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
    "placed.children.list": {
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
                            /** Format: uuid */
                            id: string;
                            name: string;
                            /** @enum {string} */
                            kind: "Primary" | "Respite";
                            beginDate: string;
                            endDate: string | null;
                        }[];
                        /** @description For a worker: those whose records are outside their caseload */
                        closed: components["schemas"]["ClosedChild"][];
                        /** @description Respites whose record has not opened yet, and canceled ones until their last day */
                        upcoming: {
                            /**
                             * Format: uuid
                             * @description Of the respite
                             */
                            id: string;
                            firstName: string;
                            age: number;
                            beginDate: string;
                            endDate: string;
                            canceled: boolean;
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
    "placed.children.get": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                childId: string;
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
                        ended: boolean;
                        /** Format: uuid */
                        openRequestId: string | null;
                        number: string;
                        name: string;
                        nickname: string | null;
                        birthDate: string;
                        gender: string | null;
                        race: string | null;
                        state: string | null;
                        county: string | null;
                        levelOfCare: string | null;
                        caseManager: string | null;
                        officePhone: string | null;
                        officeAddress: string | null;
                        insurer: string | null;
                        medicaidNumber: string | null;
                        doctor: string | null;
                        doctorPhone: string | null;
                        dentist: string | null;
                        dentistPhone: string | null;
                        school: string | null;
                        schoolPhone: string | null;
                        iep: string | null;
                        tribe: string | null;
                        permanencyGoal: string | null;
                        caseNumber: string | null;
                        seeksAdoption: boolean;
                        endDate: string | null;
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
    "placed.children.activity": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                childId: string;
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
                            section: string;
                            /** Format: date-time */
                            lastUpdated: string;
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
    "placed.appointments.add": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                childId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    kind: "Family visit" | "Visit at the family's home" | "Family call" | "Doctor" | "Physical" | "Dentist" | "Dental checkup" | "Eye doctor" | "Therapy" | "Psychiatrist" | "School meeting" | "Case plan meeting" | "Other appointment";
                    /** Format: date */
                    date: string;
                    /** @default null */
                    time?: string | null;
                    /** @default null */
                    who?: string | null;
                    /** @default null */
                    place?: string | null;
                    /** @default null */
                    driver?: string | null;
                    /** @default null */
                    notes?: string | null;
                    /** @default false */
                    repeats?: boolean;
                    /**
                     * @default null
                     * @enum {string|null}
                     */
                    every?: "Every week" | "Every 2 weeks" | "Every 3 weeks" | "Every 4 weeks" | null;
                    /** @default [] */
                    weekdays?: ("Sunday" | "Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday")[];
                    /**
                     * Format: date
                     * @default null
                     */
                    until?: string | null;
                    /** Format: uuid */
                    id: string;
                    /**
                     * @description Other children of the same home, who get it too
                     * @default []
                     */
                    siblingIds?: string[];
                    /**
                     * @description It has already taken place
                     * @default false
                     */
                    attended?: boolean;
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
    "placed.appointments.change": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                childId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    kind: "Family visit" | "Visit at the family's home" | "Family call" | "Doctor" | "Physical" | "Dentist" | "Dental checkup" | "Eye doctor" | "Therapy" | "Psychiatrist" | "School meeting" | "Case plan meeting" | "Other appointment";
                    /** Format: date */
                    date: string;
                    /** @default null */
                    time?: string | null;
                    /** @default null */
                    who?: string | null;
                    /** @default null */
                    place?: string | null;
                    /** @default null */
                    driver?: string | null;
                    /** @default null */
                    notes?: string | null;
                    /** @default false */
                    repeats?: boolean;
                    /**
                     * @default null
                     * @enum {string|null}
                     */
                    every?: "Every week" | "Every 2 weeks" | "Every 3 weeks" | "Every 4 weeks" | null;
                    /** @default [] */
                    weekdays?: ("Sunday" | "Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday")[];
                    /**
                     * Format: date
                     * @default null
                     */
                    until?: string | null;
                    version: number;
                    /**
                     * @description Siblings' entries, which get the same change
                     * @default []
                     */
                    alongWith?: {
                        /** Format: uuid */
                        id: string;
                        version: number;
                    }[];
                    /**
                     * @description Also the later days of its series
                     * @default false
                     */
                    andLater?: boolean;
                    /**
                     * @description For staff: the home needs none of what is still withheld from it
                     * @default false
                     */
                    nothingMore?: boolean;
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
    "placed.appointments.answer": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                childId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * Format: date
                     * @description The day that was asked about
                     */
                    date: string;
                    /**
                     * @description As the person saw it
                     * @enum {string|null}
                     */
                    was: "Attended" | "Missed" | "Canceled" | null;
                    /** @enum {string|null} */
                    attendance: "Attended" | "Missed" | "Canceled" | null;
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
    "placed.appointments.mark": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                childId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @default null
                     * @enum {string|null}
                     */
                    attendance?: "Attended" | "Missed" | "Canceled" | null;
                    /** @default null */
                    outcome?: string | null;
                    version: number;
                    /**
                     * @description Siblings' entries, which get the same change
                     * @default []
                     */
                    alongWith?: {
                        /** Format: uuid */
                        id: string;
                        version: number;
                    }[];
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
    "placed.appointments.remove": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                childId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    version: number;
                    /**
                     * @description Siblings' entries, which get the same change
                     * @default []
                     */
                    alongWith?: {
                        /** Format: uuid */
                        id: string;
                        version: number;
                    }[];
                    /**
                     * @description Also the later days of its series
                     * @default false
                     */
                    andLater?: boolean;
                    /** @description False brings back all that its removal took */
                    removed: boolean;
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
    "placed.calendar.get": {
        parameters: {
            query?: {
                /** @description Without it, today */
                from?: string;
                days?: number;
            };
            header?: never;
            path: {
                providerId: string;
                childId: string;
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
                        name: string;
                        firstName: string;
                        barred: {
                            name: string;
                            relationship: string | null;
                            beginDate: string | null;
                            endDate: string | null;
                        }[];
                        today: string;
                        entries: components["schemas"]["CalendarEntry"][];
                        /** @description Those that the state of the child's home asks for */
                        checks: {
                            /** @enum {string} */
                            kind: "Physical" | "Dental checkup";
                            /** @description Of the last one that was attended */
                            lastDate: string | null;
                            dueDate: string;
                            bookedDate: string | null;
                        }[];
                        /** @description The other children in the home */
                        siblings: components["schemas"]["CalendarChild"][];
                        /** @description False for a respite home */
                        mayRepeat: boolean;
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
    "placed.calendar.download": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                childId: string;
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
    "case-team.write": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                childId: string;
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
    "placed.court-dates.calendar": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                childId: string;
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
    "medicationCounts.record": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                childId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    kind: "Counted" | "Received" | "Taken out";
                    quantity: number;
                    /** @default null */
                    note?: string | null;
                    /** Format: uuid */
                    id: string;
                    /** Format: uuid */
                    orderId: string;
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
    "medicationCounts.void": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                childId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    reason: string | null;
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
    "placed.medications.grid": {
        parameters: {
            query?: {
                /** @description Without it, this one */
                month?: string;
            };
            header?: never;
            path: {
                providerId: string;
                childId: string;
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
    "placed.medications.record": {
        parameters: {
            query?: {
                /** @description Without it, this one */
                month?: string;
            };
            header?: never;
            path: {
                providerId: string;
                childId: string;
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
                        month: string;
                        /** Format: uuid */
                        id: string;
                        /** @description The whole name, where two children of a home share it */
                        firstName: string;
                        orders: components["schemas"]["MedicationOrder"][];
                        doses: components["schemas"]["Dose"][];
                        /** @description In this home */
                        stays: {
                            beginDate: string;
                            endDate: string | null;
                        }[];
                        /** @description Respites in other homes */
                        away: {
                            beginDate: string;
                            endDate: string | null;
                        }[];
                        counts: {
                            /** Format: uuid */
                            id: string;
                            /**
                             * Format: uuid
                             * @description Null if it was imported
                             */
                            orderId: string | null;
                            medication: string;
                            strength: string | null;
                            /** Format: date-time */
                            at: string;
                            date: string;
                            time: string;
                            /** @description Null where another home recorded it */
                            by: string | null;
                            /** @description This home recorded it, and may correct it */
                            ours: boolean;
                            voidReason: string | null;
                            /** @enum {string} */
                            kind: "Counted" | "Received" | "Taken out";
                            quantity: number;
                            note: string | null;
                            /** @description Of a count: what the record said was left */
                            expected: number | null;
                        }[];
                        /** @description Of each controlled order that has been counted */
                        left: {
                            [key: string]: number;
                        };
                        signatures: {
                            by: string;
                            /** Format: date-time */
                            at: string;
                            mine: boolean;
                            /** @description The home's entries have changed since */
                            outdated: boolean;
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
    "medications.withdrawReport": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                childId: string;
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
    "medications.sign": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                childId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    month: string;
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
    "medications.time": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                childId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @default false */
                    asNeeded?: boolean;
                    /** @default null */
                    times?: string | null;
                    /**
                     * @default null
                     * @enum {string|null}
                     */
                    days?: "Weekdays" | "Weekends" | "Sunday" | "Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday" | null;
                    /** @default null */
                    dailyLimit?: number | null;
                    /** @default null */
                    leastGap?: number | null;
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
    "placed.children.overview": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                childId: string;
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
                        /**
                         * Format: uuid
                         * @description Of the child
                         */
                        id: string;
                        name: string;
                        birthDate: string;
                        allergies: {
                            /** @enum {string} */
                            state: "some" | "none-known" | "not-recorded";
                            /** @description When staff noted that none is known */
                            asOf: string | null;
                            items: {
                                /**
                                 * @description Staff have confirmed neither what is in a request nor what is in an assessment
                                 * @enum {string}
                                 */
                                source: "record" | "condition" | "request" | "assessment";
                                /** @description Null where it would take another home's own words to say */
                                name: string | null;
                                detail: string | null;
                                /** @description The common allergens in those words */
                                mentions?: string[];
                            }[];
                            /** @description Other conditions that are not in the agency's list, any of which may be an allergy */
                            unlisted?: string[];
                        };
                        barred: {
                            name: string;
                            relationship: string | null;
                            terms: string | null;
                            /** @description A family has reported it */
                            pending?: boolean;
                        }[];
                        medications: {
                            name: string;
                            detail: string | null;
                        }[];
                        /** @description The medical ones, and those that are not in the agency's list */
                        conditions: string[];
                        medicaidNumber: string | null;
                        insurer: string | null;
                        /** @description The child's own people, the case manager first */
                        phones: {
                            name: string | null;
                            role: string;
                            phone: string;
                        }[];
                        number: string;
                        firstName: string;
                        /** @description The agency's, for after hours */
                        onCallPhone: string;
                        /**
                         * Format: uuid
                         * @description The row of the newest photo
                         */
                        photoId: string | null;
                        calming: {
                            /** @description From the newest assessment that names any */
                            listed: string[];
                            /** @description Only for the home that wrote them */
                            ownWords: string | null;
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
    "placed.children.passport": {
        parameters: {
            query?: {
                /** @description Without it, the caller's */
                language?: "en" | "es";
            };
            header?: never;
            path: {
                providerId: string;
                childId: string;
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
    "placed.placements.list": {
        parameters: {
            query?: {
                page?: number;
                pageSize?: number;
                /** @description For staff: also those that were entered by mistake */
                mistaken?: string;
            };
            header?: never;
            path: {
                providerId: string;
                childId: string;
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
                        items: components["schemas"]["Stay"][];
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
    "placed.respites.list": {
        parameters: {
            query?: {
                page?: number;
                pageSize?: number;
                /** @description For staff: also those that were entered by mistake */
                mistaken?: string;
            };
            header?: never;
            path: {
                providerId: string;
                childId: string;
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
                        items: components["schemas"]["Stay"][];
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
    "children.conversations.ofHome": {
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
    "doses.reminders": {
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
                    wanted: boolean;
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
    "doses.ofHome": {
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
                        /** @description The caller is reminded of doses that are due */
                        reminders: boolean;
                        children: {
                            /** Format: uuid */
                            id: string;
                            /** @description The whole name, where two children of a home share it */
                            firstName: string;
                            orders: components["schemas"]["MedicationOrder"][];
                            doses: components["schemas"]["Dose"][];
                            /** @description In this home */
                            stays: {
                                beginDate: string;
                                endDate: string | null;
                            }[];
                            /** @description Respites in other homes */
                            away: {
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
    "doses.record": {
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
                    /** Format: uuid */
                    childId: string;
                    /** Format: uuid */
                    orderId: string;
                    /** @description The order as the giver read it. Without it, as it is now. */
                    seen?: {
                        medication: string;
                        strength: string | null;
                        dosage: string | null;
                    };
                    due?: {
                        /** Format: date */
                        date: string;
                        time: string;
                    };
                    /**
                     * Format: date-time
                     * @description When it was given, which may be long before it is sent
                     */
                    at: string;
                    /** @enum {string} */
                    outcome: "Given" | "Refused" | "Missed" | "Given elsewhere";
                    /** @description Required unless it was given here */
                    reason?: string | null;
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
    "doses.correct": {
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
                    /** @enum {string} */
                    outcome?: "Given" | "Refused" | "Missed" | "Given elsewhere";
                    /** Format: date-time */
                    at?: string;
                    /** @description Strikes the entry out, or restores it */
                    mistaken?: boolean;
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
    "doses.undo": {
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
    "children.upload": {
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
    "homeOffers.list": {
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
                        items: components["schemas"]["HomeOffer"][];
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
    "homeOffers.get": {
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
                    "application/json": components["schemas"]["HomeOffer"];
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
    "homeOffers.answer": {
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
                    answer: "yes" | "no" | "call";
                    /**
                     * @default null
                     * @enum {string|null}
                     */
                    reason?: "No room right now" | "The dates do not work" | "Not the right fit for our home" | "We need a break" | "Another reason" | null;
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
    "children.packet": {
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
    "previousChildren.list": {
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
                            /** Format: uuid */
                            id: string;
                            name: string;
                            gender: string | null;
                            birthDate: string;
                            race: string | null;
                            officeAddress: string | null;
                            stays: {
                                /** @enum {string} */
                                kind: "Primary" | "Respite";
                                beginDate: string;
                                endDate: string;
                            }[];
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
    "previousChildren.get": {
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
                        name: string;
                        gender: string | null;
                        birthDate: string;
                        race: string | null;
                        officeAddress: string | null;
                        stays: {
                            /** @enum {string} */
                            kind: "Primary" | "Respite";
                            beginDate: string;
                            endDate: string;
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
    "children.requests.list": {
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
    "children.requests.open": {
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
    "children.requests.get": {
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
    "children.requests.file": {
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
    "children.requests.setAside": {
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
    "children.requests.putBack": {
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
    "children.requests.close": {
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
    "children.requests.progress": {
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
    "children.requests.markRead": {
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
    "children.requests.reply": {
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
    "respiteCare.get": {
        parameters: {
            query?: {
                /** @description Of the days used. Without it, this one. */
                year?: number;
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
                        year: number;
                        /** @description Those who live in the home, with their days of respite in that calendar year */
                        children: {
                            /** Format: uuid */
                            id: string;
                            name: string;
                            used: number;
                            booked: number;
                        }[];
                        /** @description The stays that this home gives for other families, until they are over */
                        guests: {
                            /** Format: uuid */
                            id: string;
                            beginDate: string;
                            /** @description Null once staff have moved that day, like endTime */
                            beginTime: string | null;
                            endDate: string;
                            endTime: string | null;
                            /** @description Null while the child lives in none of our homes */
                            otherHome: string | null;
                            /** @description The other home's, until the stay is over */
                            phone: string | null;
                            firstName: string;
                        }[];
                        /** @description The stays of its own children in other homes, until they are over */
                        away: {
                            /** Format: uuid */
                            id: string;
                            beginDate: string;
                            /** @description Null once staff have moved that day, like endTime */
                            beginTime: string | null;
                            endDate: string;
                            endTime: string | null;
                            /** @description Null while the child lives in none of our homes */
                            otherHome: string | null;
                            /** @description The other home's, until the stay is over */
                            phone: string | null;
                            name: string;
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
    "respiteRequests.list": {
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
                        items: components["schemas"]["RespiteRequest"][];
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
    "respiteRequests.ask": {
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
                    childIds: string[];
                    /** Format: date */
                    beginDate: string;
                    beginTime: string;
                    /** Format: date */
                    endDate: string;
                    endTime: string;
                    /** @default null */
                    note?: string | null;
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
    "respiteRequests.get": {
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
                    "application/json": components["schemas"]["RespiteRequest"];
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
    "respiteRequests.change": {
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
                    childIds: string[];
                    /** Format: date */
                    beginDate: string;
                    beginTime: string;
                    /** Format: date */
                    endDate: string;
                    endTime: string;
                    /** @default null */
                    note?: string | null;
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
    "respiteRequests.cancel": {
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
    "respiteRequests.decline": {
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
    "case-team.listSent": {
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
    "case-team.getSent": {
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
                        reference: string;
                        /** Format: uuid */
                        childId: string;
                        childName: string | null;
                        /** Format: uuid */
                        authorId: string;
                        authorName: string;
                        /** @description The member of the case team */
                        withName: string;
                        text: string;
                        /** Format: date-time */
                        createdAt: string;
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
    "children.homeTimeline": {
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
    "children.todos": {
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
    "children.reach": {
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
                        name: string;
                        workerName: string | null;
                        /** @description Their login is locked, or no longer allows the work */
                        workerLocked: boolean;
                        /** @description It takes a reason to open the record */
                        closed: boolean;
                        /** @description The caller's own, while it lasts */
                        opening: {
                            /** Format: uuid */
                            id: string;
                            /** Format: date-time */
                            until: string;
                        } | null;
                        sealed: boolean;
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
    "children.search": {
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
    "children.childTimeline": {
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
    "children.waiting": {
        parameters: {
            query?: {
                page?: number;
                pageSize?: number;
                race?: string;
                gender?: "Female" | "Male" | "Other";
                youngest?: number;
                oldest?: number;
                /** @description With its state, like "Sedgwick, KS" */
                county?: string;
                contiguous?: string;
                levelOfCare?: string;
                adoptionOnly?: string;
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
                            /** @description What a family quotes to its worker */
                            reference: string;
                            /**
                             * Format: uuid
                             * @description For staff only, like the name
                             */
                            id: string | null;
                            name: string | null;
                            age: number;
                            gender: string | null;
                            race: string | null;
                            county: string | null;
                            levelOfCare: string | null;
                            seeksAdoption: boolean;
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
    "children.workQueue": {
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
