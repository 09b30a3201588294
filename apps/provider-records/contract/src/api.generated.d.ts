// Made by `npm run client` from the OpenAPI document.
export interface paths {
    "/api/provider-records/applicants": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a home from a lead, open its application and invite its applicants
         * @description Access: leads:work
         */
        post: operations["applicants.create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/applicants/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What staff should know before they make a home from a lead
         * @description Access: leads:work
         */
        get: operations["applicants.preview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/broadcasts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The broadcasts to homes within reach, newest first
         * @description Access: broadcasts:send
         */
        get: operations["broadcasts.list"];
        put?: never;
        /**
         * Send a short notice to many homes
         * @description Access: broadcasts:send
         */
        post: operations["broadcasts.send"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/broadcasts/audience": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The counties and workers to choose homes by
         * @description Access: broadcasts:send
         */
        get: operations["broadcasts.choices"];
        put?: never;
        /**
         * How many homes a broadcast would go to. Nothing is sent.
         * @description Access: broadcasts:send
         */
        post: operations["broadcasts.count"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/broadcasts/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A broadcast, and how many homes have read it
         * @description Access: broadcasts:send
         */
        get: operations["broadcasts.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/broadcasts/{id}/unread": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The homes that have not read it
         * @description Access: broadcasts:send
         */
        get: operations["broadcasts.unread"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/broadcasts/{id}/withdrawal": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take it out of every inbox, and stop what has not been sent
         * @description Access: broadcasts:send
         */
        post: operations["broadcasts.withdraw"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/caseloads": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The current workers, and how many homes each has
         * @description Access: agency:manage
         */
        get: operations["caseloads.list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/caseloads/handover": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Hand all of a worker's homes to a staff user
         * @description Access: agency:manage
         */
        post: operations["caseloads.handOver"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/caseloads/staff": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The staff users who can be a home's worker
         * @description Access: records:edit
         */
        get: operations["caseloads.staff"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/conversations": {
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
        get: operations["provider-records.conversations.ofStaff"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/figures": {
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
        get: operations["provider-records.figures"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/figures/export": {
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
        get: operations["provider-records.figureExport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/figures/groups": {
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
        get: operations["provider-records.figureGroups"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/figures/rows": {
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
        get: operations["provider-records.figureRows"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/level-of-care-definitions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Whether staff have uploaded the level of care definitions
         * @description Access: records:read
         */
        get: operations["definitions.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/level-of-care-definitions/file": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Open the definitions PDF
         * @description Access: records:read
         */
        get: operations["definitions.file"];
        /**
         * Upload the definitions PDF, for all homes
         * @description Access: records:edit
         */
        put: operations["definitions.replace"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/licensing/grid": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Homes by requirements, the worst first
         * @description Access: checks:read
         */
        get: operations["licensing.grid"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/licensing/grid/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The same as CSV or a workbook, with a row for each item
         * @description Access: checks:read
         */
        get: operations["licensing.exportGrid"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/licensing/pipeline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * License applications by stage, the longest wait first
         * @description Access: checks:read
         */
        get: operations["licensing.pipeline"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/providers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find homes by name, number, type or worker
         * @description Access: homes:browse
         */
        get: operations["providers.list"];
        put?: never;
        /**
         * Add a home
         * @description Access: records:edit
         */
        post: operations["providers.create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/providers/{providerId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a home's own details and account information
         * @description Access: records:read
         */
        get: operations["providers.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change a home, or close it by giving an end date
         * @description Access: records:edit
         */
        patch: operations["providers.change"];
        trace?: never;
    };
    "/api/provider-records/providers/{providerId}/activity": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * When each section last changed
         * @description Access: records:read
         */
        get: operations["providers.activity"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/providers/{providerId}/applications": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Open an application for a first license, a renewal or a kinship approval
         * @description Access: checks:verify
         */
        post: operations["applications.open"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/providers/{providerId}/applications/{id}/approval": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Approve what someone else recommended, which writes the license and its file
         * @description Access: licenses:approve
         */
        post: operations["applications.approve"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/providers/{providerId}/applications/{id}/recommendation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Recommend a license, once the list is complete
         * @description Access: checks:verify
         */
        post: operations["applications.recommend"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/providers/{providerId}/applications/{id}/steps": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Hold, deny, withdraw, close or reopen it. A denial, and reopening after a decision, take a supervisor.
         * @description Access: checks:verify
         */
        post: operations["applications.move"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/providers/{providerId}/applications/{id}/steps/{stepId}/file": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download the file as it stood at an approval
         * @description Access: checks:read
         */
        get: operations["applications.file"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/providers/{providerId}/applications/{id}/withdrawal": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Withdraw one's own
         * @description Access: checklist:apply
         */
        post: operations["applications.withdraw"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/providers/{providerId}/availability": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Say whether a home takes children. The version is that of the home's record.
         * @description Access: availability:set
         */
        put: operations["providers.availability"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/providers/{providerId}/checklist": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What a home's license asks for, where each item stands, and the home's applications
         * @description Access: checklist:read
         */
        get: operations["checklist.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/providers/{providerId}/checklist/appointments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Set when staff come for an item
         * @description Access: checks:verify
         */
        post: operations["checklist.appoint"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/providers/{providerId}/checklist/household": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The household, and what a caregiver may change of it while they first apply
         * @description Access: checklist:apply
         */
        get: operations["householdStep.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/providers/{providerId}/checklist/references": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask someone for a reference, by a mail with a link
         * @description Access: checklist:send
         */
        post: operations["references.ask"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/providers/{providerId}/checklist/references/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Correct the name or the address of someone who has not answered
         * @description Access: checklist:send
         */
        put: operations["references.correct"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/providers/{providerId}/checklist/references/{id}/pdf": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download what a reference answered, as a PDF
         * @description Access: checks:read
         */
        get: operations["references.pdf"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/providers/{providerId}/checklist/references/{id}/reminder": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mail them again, which starts their time to answer anew
         * @description Access: checklist:send
         */
        post: operations["references.remind"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/providers/{providerId}/checklist/submissions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * All that was sent for a home, also for items that have left its list
         * @description Access: checks:read
         */
        get: operations["checklist.sent"];
        put?: never;
        /**
         * Send photos or files for an item
         * @description Access: checklist:send
         */
        post: operations["checklist.upload"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/providers/{providerId}/checklist/submissions/{id}/files/{fileId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download a file that was sent for an item
         * @description Access: checklist:read
         */
        get: operations["checklist.file"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/providers/{providerId}/checklist/submissions/{id}/return": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Return what was sent, with a reason that its sender reads, or decline a waiver
         * @description Access: checks:verify
         */
        post: operations["checklist.return"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/providers/{providerId}/checklist/submissions/{id}/signature": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign what was sent, as a caregiver
         * @description Access: checklist:apply
         */
        post: operations["checklist.sign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/providers/{providerId}/checklist/submissions/{id}/withdrawal": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take back what staff have not yet decided on
         * @description Access: checklist:send
         */
        post: operations["checklist.withdraw"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/providers/{providerId}/checklist/waivers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask a supervisor to waive an item
         * @description Access: checks:verify
         */
        post: operations["waivers.ask"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/providers/{providerId}/checklist/waivers/{id}/approval": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Approve a waiver that someone else asked for
         * @description Access: licenses:approve
         */
        post: operations["waivers.approve"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/providers/{providerId}/checks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a home's licensing checks
         * @description Access: checks:read
         */
        get: operations["checks.list"];
        put?: never;
        /**
         * Record a check for an item of the home's list, or accept what was sent for it
         * @description Access: checks:verify
         */
        post: operations["checks.record"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/providers/{providerId}/checks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read one check
         * @description Access: checks:read
         */
        get: operations["checks.get"];
        /**
         * Correct a check
         * @description Access: checks:verify
         */
        put: operations["checks.correct"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/providers/{providerId}/checks/{id}/voiding": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Void a check or a waiver
         * @description Access: checks:verify
         */
        post: operations["checks.void"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/providers/{providerId}/conversations": {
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
        get: operations["provider-records.conversations.ofHome"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/providers/{providerId}/files": {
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
        post: operations["provider-records.upload"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/providers/{providerId}/mail-consent": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Agree to agency email for the home, unless it already has
         * @description Access: mail:agree
         */
        post: operations["providers.agreeToMail"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/providers/{providerId}/packet": {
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
        get: operations["provider-records.packet"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/providers/{providerId}/profile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The license, addresses and worker in force today
         * @description Access: records:read
         */
        get: operations["providers.profile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/providers/{providerId}/timeline": {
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
        get: operations["provider-records.homeTimeline"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/providers/{providerId}/todos": {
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
        get: operations["provider-records.todos"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/providers/{providerId}/training-hours": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Each caregiver's hours this training year, against the state's rule
         * @description Access: records:read
         */
        get: operations["training.hours"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/references/answer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give a reference
         * @description Access: public
         */
        post: operations["references.answer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/references/link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Whom a reference's link is about. This does not use it up.
         * @description Access: public
         */
        post: operations["references.open"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/references/refusal": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Decline to give one
         * @description Access: public
         */
        post: operations["references.decline"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/requirement-templates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The licensing templates of the served states, and the samples of others
         * @description Access: agency:manage
         */
        get: operations["requirementTemplates.list"];
        put?: never;
        /**
         * Make a licensing template, which is off
         * @description Access: agency:manage
         */
        post: operations["requirementTemplates.create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/requirement-templates/choices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The forms and courses that an item can name
         * @description Access: agency:manage
         */
        get: operations["requirementTemplates.choices"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/requirement-templates/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A licensing template with its items
         * @description Access: agency:manage
         */
        get: operations["requirementTemplates.get"];
        /**
         * Change a licensing template, or turn it on or off
         * @description Access: agency:manage
         */
        put: operations["requirementTemplates.change"];
        post?: never;
        /**
         * Remove a licensing template that is off
         * @description Access: agency:manage
         */
        delete: operations["requirementTemplates.remove"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/requirement-templates/{id}/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * What such a change would raise. Nothing is saved.
         * @description Access: agency:manage
         */
        post: operations["requirementTemplates.preview"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/search": {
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
        get: operations["provider-records.search"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/sections/suggestions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * The sections that a file's columns fit best
         * @description Access: records:transfer
         */
        post: operations["sections.suggest"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/timeline": {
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
        get: operations["provider-records.childTimeline"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/provider-records/work-queue": {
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
        get: operations["provider-records.workQueue"];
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
        File: {
            /** Format: uuid */
            id: string;
            name: string;
        };
        HomeSummary: {
            /** Format: uuid */
            id: string;
            number: string;
            name: string;
            type: string;
            state: string;
            county: string | null;
            phone: string | null;
            workerName: string | null;
            /**
             * @description Also "locked" once their roles no longer allow the work
             * @enum {string}
             */
            workerLogin: "working" | "locked" | "none";
            /** @description Only of a license that is in force */
            licensedUntil: string | null;
            license: {
                number: string;
                endDate: string | null;
                /** @enum {string} */
                standing: "licensed" | "suspended" | "ended";
            } | null;
            comingLicense: {
                number: string;
                beginDate: string | null;
                pending: boolean;
            } | null;
            openRequests: number;
            ended: boolean;
        };
        ProvidersRow: {
            /** Format: uuid */
            id: string;
            version: number;
            ended: boolean;
            /** Format: uuid */
            openRequestId: string | null;
            number: string;
            name: string;
            type: string;
            email: string | null;
            phone: string | null;
            state: string;
            county: string | null;
            timeZone: string | null;
            taxNumber: string | null;
            trainingType: string | null;
            trainingDate: string | null;
            mappDate: string | null;
            dtDate: string | null;
            weeklyDayCare: string | null;
            emailConsentDate: string | null;
            paySemiMonthly: boolean;
            isEmployee: boolean;
            availability: string | null;
            notUntil: string | null;
            endDate: string | null;
        };
        Checklist: {
            items: components["schemas"]["ChecklistItem"][];
            /** @description For staff alone: it has items, all are met, and nothing waits to be verified */
            complete?: boolean;
            /** @description The newest first. At most one is open. */
            applications: components["schemas"]["Application"][];
            /** @description How long a license runs, by the home's template */
            licenseMonths: number | null;
        };
        ChecklistItem: {
            /**
             * Format: uuid
             * @description The entry in the list of licensing checks
             */
            typeId: string;
            /**
             * Format: uuid
             * @description The person, vehicle or pet, or else the home
             */
            subjectId: string;
            /** @description In English and, if it has any, in Spanish */
            name: string[];
            /** @description In English and, if it has any, in Spanish */
            hint: string[];
            /** @description Null for an item of the home */
            subjectName: string | null;
            /** @enum {string} */
            belongsTo: "home" | "person" | "vehicle" | "pet";
            /** @enum {string} */
            metBy: "upload" | "form" | "course" | "hours" | "reference" | "staff";
            designId: string | null;
            courseId: string | null;
            /** @description Hours or references, and otherwise 1 */
            needed: number;
            have: number;
            /** @description How long it lasts, unless a check says otherwise */
            months: number | null;
            staffOnly: boolean;
            /** @description Each caregiver signs what is sent */
            signed: boolean;
            /** @enum {string} */
            state: "met" | "expiring" | "missing" | "lapsed" | "failed";
            waived: boolean;
            doneOn: string | null;
            expiresOn: string | null;
            /** @description For staff alone */
            checkId: string | null;
            /** @description It is asked only because their age is not known */
            lacksBirthDate: boolean;
            maySend: boolean;
            /**
             * @description Null if nothing is to be done
             * @enum {string|null}
             */
            waitingOn: "family" | "signature" | "reference" | "staff" | "supervisor" | null;
            /** @description The newest first */
            submissions: components["schemas"]["Submission"][];
        };
        Submission: {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            kind: "upload" | "form" | "reference" | "appointment" | "waiver";
            /** @enum {string} */
            status: "asked" | "sent" | "accepted" | "returned" | "withdrawn" | "declined" | "expired";
            /** Format: date-time */
            sentAt: string;
            senderId: string | null;
            senderName: string | null;
            /** @description The person who is asked for a reference */
            party: string | null;
            /** @description Their address */
            email: string | null;
            /** @description They have not answered, and may be mailed again */
            remindable: boolean;
            /** @description Of an appointment, or the last day of a waiver or to give a reference */
            date: string | null;
            time: string | null;
            note: string | null;
            /** @description Why it was returned */
            reason: string | null;
            /** @description It was returned, and nothing has been sent or recorded since */
            owed: boolean;
            /** @description The caller may not read its answers, files or notes */
            withheld: boolean;
            formId: string | null;
            files: {
                /** Format: uuid */
                id: string;
                name: string;
            }[];
            /** @description What a reference answered. For staff alone. */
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
            signatures: {
                /** Format: uuid */
                memberId: string;
                name: string;
                typed: string;
                /** Format: date-time */
                at: string;
            }[];
            unsigned: {
                /** Format: uuid */
                id: string;
                name: string;
            }[];
        };
        Application: {
            /** Format: uuid */
            id: string;
            /** @description A family reads 0, since it counts the steps of staff */
            version: number;
            /** @enum {string} */
            purpose: "first" | "renewal" | "kinship";
            /**
             * @description To a family, one that is recommended reads as open
             * @enum {string}
             */
            status: "open" | "recommended" | "on-hold" | "approved" | "denied" | "withdrawn" | "closed";
            /** Format: date-time */
            openedAt: string;
            /** @description The last day of the license that it renews */
            dueDate: string | null;
            /** @description What staff told the family at its last step */
            message: string | null;
            /** @description The oldest first. For staff alone. */
            steps: {
                /** Format: uuid */
                id: string;
                /** @enum {string} */
                status: "open" | "recommended" | "on-hold" | "approved" | "denied" | "withdrawn" | "closed";
                /** Format: date-time */
                at: string;
                actorId: string | null;
                /** @description Null for the portal itself */
                actorName: string | null;
                reason: string | null;
                message: string | null;
                terms: {
                    type: string;
                    /** @enum {string} */
                    status: "Active" | "Provisional";
                    number: string;
                    capacity: number;
                    beginDate: string;
                    endDate: string;
                } | null;
                hasFile: boolean;
            }[];
        };
        HouseholdStep: {
            /** @description The caller may add to it. Otherwise its lists are empty. */
            open: boolean;
            members: {
                /** Format: uuid */
                id: string;
                version: number;
                /** @enum {string} */
                mayChange: "all" | "birthDate" | "nothing";
                name: string;
                type: string;
                birthDate: string | null;
            }[];
            pets: {
                /** Format: uuid */
                id: string;
                version: number;
                /** @enum {string} */
                mayChange: "all" | "birthDate" | "nothing";
                pet: string;
                quantity: number;
            }[];
            vehicles: {
                /** Format: uuid */
                id: string;
                version: number;
                /** @enum {string} */
                mayChange: "all" | "birthDate" | "nothing";
                name: string;
                plate: string | null;
            }[];
            addresses: {
                /** Format: uuid */
                id: string;
                version: number;
                /** @enum {string} */
                mayChange: "all" | "birthDate" | "nothing";
                street: string;
                city: string | null;
                state: string | null;
                zip: string | null;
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
        Profile: {
            /** Format: uuid */
            id: string;
            number: string;
            name: string;
            type: string;
            state: string;
            county: string | null;
            today: string;
            /** @description The one that staff chose, or else that of where the home is */
            timeZone: string;
            license: {
                number: string;
                endDate: string | null;
                /** @enum {string} */
                standing: "licensed" | "suspended" | "ended";
            } | null;
            comingLicense: {
                number: string;
                beginDate: string | null;
                pending: boolean;
            } | null;
            /** @description Of the license that is in force */
            capacity: number | null;
            /** @description For staff who may read checks */
            checkWarnings: components["schemas"]["Phrase"][];
            /** @description For the same staff, if a check expires within 60 days */
            firstCheckExpiry: string | null;
            /** @description Today, for staff who may read of children */
            bedsTaken: number | null;
            serviceAddress: {
                street: string;
                city: string | null;
                state: string | null;
                zip: string | null;
            } | null;
            billingAddress: {
                street: string;
                city: string | null;
                state: string | null;
                zip: string | null;
            } | null;
            worker: {
                name: string;
                email: string | null;
                phone: string | null;
                /**
                 * @description For staff
                 * @enum {string|null}
                 */
                login: "working" | "locked" | "none" | null;
                /** @description They, or their cover, can work on this home */
                available: boolean;
                /** @description Their last day away, while they are */
                awayUntil: string | null;
                cover: {
                    name: string;
                    phone: string | null;
                } | null;
            } | null;
            /** @description The worker or cover who gets all that the home sends. If null, the agency does. */
            answeredBy: string | null;
            /** @description The caller reaches the home's children, forms, agreements and messages */
            inCaseload: boolean;
            /** @description Or at least the forms and agreements of a child whom they have opened */
            someInReach: boolean;
            /** @description For staff */
            sealed: boolean;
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
        RequirementTemplate: {
            /** Format: uuid */
            id: string;
            version: number;
            state: string;
            /** @enum {string} */
            purpose: "first" | "renewal" | "kinship";
            /** @description None means all */
            homeTypes: string[];
            licenseMonths: number;
            active: boolean;
            /** @description It has yet to be checked against the state's rules */
            sample: boolean;
            /** @description If its state is not served, it can only be copied */
            served: boolean;
            /** @description Its forms that nobody can fill in as yet */
            unpublishedForms: {
                /** Format: uuid */
                id: string;
                name: string;
            }[];
            requirements: {
                name: string;
                spanish: string | null;
                hint: string | null;
                spanishHint: string | null;
                /** @enum {string} */
                belongsTo: "home" | "person" | "vehicle" | "pet";
                roles: ("Foster Parent" | "Kinship Caregiver" | "Other Adult" | "Child")[];
                minAge: number | null;
                maxAge: number | null;
                exceptPets: string | null;
                /** @enum {string} */
                metBy: "upload" | "form" | "course" | "hours" | "reference" | "staff";
                designId: string | null;
                courseId: string | null;
                needed: number | null;
                months: number | null;
                staffOnly: boolean;
                personal: boolean;
                signed: boolean;
                anew: boolean;
            }[];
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
    "applicants.create": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    applicant: string;
                    /** @default null */
                    email?: string | null;
                    /**
                     * Format: date
                     * @default null
                     */
                    birthDate?: string | null;
                    /**
                     * @default null
                     * @enum {string|null}
                     */
                    gender?: "Female" | "Male" | "Other" | null;
                    /** @default null */
                    partner?: string | null;
                    /** @default null */
                    partnerEmail?: string | null;
                    phone?: string | null;
                    homePhone?: string | null;
                    /** @default null */
                    street?: string | null;
                    /** @default null */
                    city?: string | null;
                    zip?: string | null;
                    /** @enum {string} */
                    state: "AL" | "AK" | "AZ" | "AR" | "CA" | "CO" | "CT" | "DE" | "DC" | "FL" | "GA" | "HI" | "ID" | "IL" | "IN" | "IA" | "KS" | "KY" | "LA" | "ME" | "MD" | "MA" | "MI" | "MN" | "MS" | "MO" | "MT" | "NE" | "NV" | "NH" | "NJ" | "NM" | "NY" | "NC" | "ND" | "OH" | "OK" | "OR" | "PA" | "PR" | "RI" | "SC" | "SD" | "TN" | "TX" | "UT" | "VT" | "VA" | "WA" | "WV" | "WI" | "WY";
                    /** @default null */
                    county?: string | null;
                    type: string;
                    /** @enum {string} */
                    purpose: "first" | "kinship";
                    name: string;
                    number: string;
                    /**
                     * Format: uuid
                     * @description Of the new home
                     */
                    id: string;
                    /** Format: uuid */
                    leadId: string;
                    /** Format: uuid */
                    workerUserId?: string | null;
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
                        /**
                         * Format: uuid
                         * @description The home that the lead has become
                         */
                        id: string;
                        /** @description False if an earlier try or someone else was first. Then nothing is saved. */
                        made: boolean;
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
    "applicants.preview": {
        parameters: {
            query: {
                leadId: string;
                name?: string;
                email?: string;
                partnerEmail?: string;
                phone?: string;
                street?: string;
                zip?: string;
                state?: string;
                type?: string;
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
                        /**
                         * Format: uuid
                         * @description The home that the lead has already become
                         */
                        homeId: string | null;
                        /** @description A template is on for this state and type of home */
                        hasTemplate: boolean;
                        /** @description The addresses that a login has */
                        withLogin: ("email" | "partnerEmail")[];
                        /** @description Homes with the same name, email, phone or address */
                        alike: {
                            /** Format: uuid */
                            id: string;
                            name: string;
                            number: string;
                            closed: boolean;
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
    "broadcasts.list": {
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
                            text: string;
                            spanish: string | null;
                            urgent: boolean;
                            sentBy: string;
                            /** Format: date-time */
                            sentAt: string;
                            /** Format: date-time */
                            withdrawnAt: string | null;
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
    "broadcasts.send": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    text: string;
                    /** @default null */
                    spanish?: string | null;
                    /** @default false */
                    urgent?: boolean;
                    /** @default [] */
                    states?: ("AL" | "AK" | "AZ" | "AR" | "CA" | "CO" | "CT" | "DE" | "DC" | "FL" | "GA" | "HI" | "ID" | "IL" | "IN" | "IA" | "KS" | "KY" | "LA" | "ME" | "MD" | "MA" | "MI" | "MN" | "MS" | "MO" | "MT" | "NE" | "NV" | "NH" | "NJ" | "NM" | "NY" | "NC" | "ND" | "OH" | "OK" | "OR" | "PA" | "PR" | "RI" | "SC" | "SD" | "TN" | "TX" | "UT" | "VT" | "VA" | "WA" | "WV" | "WI" | "WY")[];
                    /** @default [] */
                    types?: string[];
                    /** Format: uuid */
                    id: string;
                    /**
                     * @description Like "Sedgwick, KS"
                     * @default []
                     */
                    counties?: string[];
                    /** @default [] */
                    workerIds?: string[];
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
                        text: string;
                        spanish: string | null;
                        urgent: boolean;
                        sentBy: string;
                        /** Format: date-time */
                        sentAt: string;
                        /** Format: date-time */
                        withdrawnAt: string | null;
                        /** @description Within the caller's reach */
                        homes: number;
                        /** @description Those where someone has read it in the portal */
                        read: number;
                        mayWithdraw: boolean;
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
    "broadcasts.choices": {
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
                        counties: string[];
                        workers: {
                            /** Format: uuid */
                            id: string;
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
    "broadcasts.count": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @default [] */
                    states?: ("AL" | "AK" | "AZ" | "AR" | "CA" | "CO" | "CT" | "DE" | "DC" | "FL" | "GA" | "HI" | "ID" | "IL" | "IN" | "IA" | "KS" | "KY" | "LA" | "ME" | "MD" | "MA" | "MI" | "MN" | "MS" | "MO" | "MT" | "NE" | "NV" | "NH" | "NJ" | "NM" | "NY" | "NC" | "ND" | "OH" | "OK" | "OR" | "PA" | "PR" | "RI" | "SC" | "SD" | "TN" | "TX" | "UT" | "VT" | "VA" | "WA" | "WV" | "WI" | "WY")[];
                    /** @default [] */
                    types?: string[];
                    /**
                     * @description Like "Sedgwick, KS"
                     * @default []
                     */
                    counties?: string[];
                    /** @default [] */
                    workerIds?: string[];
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
                        homes: number;
                        /** @description Those of them that it cannot reach */
                        withoutLogin: number;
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
    "broadcasts.get": {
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
                        text: string;
                        spanish: string | null;
                        urgent: boolean;
                        sentBy: string;
                        /** Format: date-time */
                        sentAt: string;
                        /** Format: date-time */
                        withdrawnAt: string | null;
                        /** @description Within the caller's reach */
                        homes: number;
                        /** @description Those where someone has read it in the portal */
                        read: number;
                        mayWithdraw: boolean;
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
    "broadcasts.unread": {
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
                            name: string;
                            phone: string | null;
                            workerName: string | null;
                            hasLogin: boolean;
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
    "broadcasts.withdraw": {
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
    "caseloads.list": {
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
                            name: string;
                            email: string | null;
                            /**
                             * @description Also "locked" once their roles no longer allow the work
                             * @enum {string}
                             */
                            login: "working" | "locked" | "none";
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
    "caseloads.handOver": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    from: {
                        name: string;
                        email: string | null;
                    };
                    /** Format: uuid */
                    toUserId: string;
                    phone?: string | null;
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
    "caseloads.staff": {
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
                            /** Format: uuid */
                            id: string;
                            name: string;
                            email: string;
                            phone: string | null;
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
    "provider-records.conversations.ofStaff": {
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
    "provider-records.figures": {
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
    "provider-records.figureExport": {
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
    "provider-records.figureGroups": {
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
    "provider-records.figureRows": {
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
    "definitions.get": {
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
                        file: components["schemas"]["File"] | null;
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
    "definitions.file": {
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
    "definitions.replace": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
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
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        file: components["schemas"]["File"] | null;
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
    "licensing.grid": {
        parameters: {
            query?: {
                /** @description Words of the name, or the number; accents do not matter */
                search?: string;
                type?: string;
                scope?: "mine" | "all";
                /** @description Only these, with commas between them */
                ids?: string;
                state?: "AL" | "AK" | "AZ" | "AR" | "CA" | "CO" | "CT" | "DE" | "DC" | "FL" | "GA" | "HI" | "ID" | "IL" | "IN" | "IA" | "KS" | "KY" | "LA" | "ME" | "MD" | "MA" | "MI" | "MN" | "MS" | "MO" | "MT" | "NE" | "NV" | "NH" | "NJ" | "NM" | "NY" | "NC" | "ND" | "OH" | "OK" | "OR" | "PA" | "PR" | "RI" | "SC" | "SD" | "TN" | "TX" | "UT" | "VT" | "VA" | "WA" | "WV" | "WI" | "WY";
                /** @description A licensed home with no list counts as missing */
                show?: "missing" | "expiring" | "lapsed" | "failed";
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
                            number: string;
                            name: string;
                            workerName: string | null;
                            /** @description None for a home that has no list */
                            cells: {
                                /** Format: uuid */
                                typeId: string;
                                /**
                                 * @description The worst among its people, vehicles or pets
                                 * @enum {string}
                                 */
                                state: "failed" | "lapsed" | "missing" | "expiring" | "met";
                                /** @description How many of them are in that state */
                                count: number;
                                total: number;
                            }[];
                        }[];
                        total: number;
                        /** @description Counting stopped at the total, 1000 rows on from this page's start */
                        more?: boolean;
                        page: number;
                        pageSize: number;
                        /** @description What is asked of this page's homes, in English and, if it has any, in Spanish */
                        columns: {
                            /** Format: uuid */
                            id: string;
                            name: string[];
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
    "licensing.exportGrid": {
        parameters: {
            query?: {
                /** @description Words of the name, or the number; accents do not matter */
                search?: string;
                type?: string;
                scope?: "mine" | "all";
                /** @description Only these, with commas between them */
                ids?: string;
                state?: "AL" | "AK" | "AZ" | "AR" | "CA" | "CO" | "CT" | "DE" | "DC" | "FL" | "GA" | "HI" | "ID" | "IL" | "IN" | "IA" | "KS" | "KY" | "LA" | "ME" | "MD" | "MA" | "MI" | "MN" | "MS" | "MO" | "MT" | "NE" | "NV" | "NH" | "NJ" | "NM" | "NY" | "NC" | "ND" | "OH" | "OK" | "OR" | "PA" | "PR" | "RI" | "SC" | "SD" | "TN" | "TX" | "UT" | "VT" | "VA" | "WA" | "WV" | "WI" | "WY";
                /** @description A licensed home with no list counts as missing */
                show?: "missing" | "expiring" | "lapsed" | "failed";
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
    "licensing.pipeline": {
        parameters: {
            query?: {
                page?: number;
                pageSize?: number;
                /** @description Words of the name, or the number; accents do not matter */
                search?: string;
                scope?: "mine" | "all";
                /** @description Only these, with commas between them */
                ids?: string;
                /** @description Without it, all that are under way */
                stage?: "new" | "family" | "verify" | "ready" | "approval" | "hold" | "ended";
                purpose?: "first" | "renewal" | "kinship";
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
                            /** Format: uuid */
                            providerId: string;
                            providerName: string;
                            workerName: string | null;
                            /** @enum {string} */
                            purpose: "first" | "renewal" | "kinship";
                            /**
                             * @description To a family, one that is recommended reads as open
                             * @enum {string}
                             */
                            status: "open" | "recommended" | "on-hold" | "approved" | "denied" | "withdrawn" | "closed";
                            /**
                             * @description Null once it has ended
                             * @enum {string|null}
                             */
                            stage: "new" | "family" | "verify" | "ready" | "approval" | "hold" | null;
                            /** @description The day on which it began to wait, or ended */
                            since: string;
                            days: number;
                            /** @description Why it is on hold, or ended */
                            reason: string | null;
                            done: number;
                            items: number;
                        }[];
                        total: number;
                        /** @description Counting stopped at the total, 1000 rows on from this page's start */
                        more?: boolean;
                        page: number;
                        pageSize: number;
                        counts: {
                            [key: string]: number;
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
    "providers.list": {
        parameters: {
            query?: {
                page?: number;
                pageSize?: number;
                /** @description Words of the name, or the number; accents do not matter */
                search?: string;
                type?: string;
                scope?: "mine" | "all";
                /** @description Only these, with commas between them */
                ids?: string;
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
                        items: components["schemas"]["HomeSummary"][];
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
    "providers.create": {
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
                    type: string;
                    email?: string | null;
                    phone?: string | null;
                    /** @enum {string} */
                    state: "AL" | "AK" | "AZ" | "AR" | "CA" | "CO" | "CT" | "DE" | "DC" | "FL" | "GA" | "HI" | "ID" | "IL" | "IN" | "IA" | "KS" | "KY" | "LA" | "ME" | "MD" | "MA" | "MI" | "MN" | "MS" | "MO" | "MT" | "NE" | "NV" | "NH" | "NJ" | "NM" | "NY" | "NC" | "ND" | "OH" | "OK" | "OR" | "PA" | "PR" | "RI" | "SC" | "SD" | "TN" | "TX" | "UT" | "VT" | "VA" | "WA" | "WV" | "WI" | "WY";
                    county?: string | null;
                    /** @enum {string|null} */
                    timeZone?: "America/Puerto_Rico" | "America/New_York" | "America/Chicago" | "America/Denver" | "America/Phoenix" | "America/Los_Angeles" | "America/Anchorage" | "America/Adak" | "Pacific/Honolulu" | null;
                    taxNumber?: string | null;
                    trainingType?: string | null;
                    /** Format: date */
                    trainingDate?: string | null;
                    /** Format: date */
                    mappDate?: string | null;
                    /** Format: date */
                    dtDate?: string | null;
                    weeklyDayCare?: string | null;
                    /** Format: date */
                    emailConsentDate?: string | null;
                    paySemiMonthly?: boolean;
                    isEmployee?: boolean;
                    /** @enum {string|null} */
                    availability?: "Open" | "Respite only" | null;
                    /** Format: date */
                    notUntil?: string | null;
                    /** Format: date */
                    endDate?: string | null;
                    /** Format: uuid */
                    id: string;
                    /** @description To be asked first, send an empty list: a 428 then has the consequences in `errors`. Send their messages to go on. */
                    confirmed?: string[];
                    /**
                     * Format: uuid
                     * @description The staff user who is its worker
                     */
                    workerUserId?: string | null;
                    /**
                     * Format: date
                     * @description From when. Without it, from today.
                     */
                    workerSince?: string | null;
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
                    "application/json": components["schemas"]["ProvidersRow"];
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
    "providers.get": {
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
                    "application/json": components["schemas"]["ProvidersRow"];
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
    "providers.change": {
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
                    number?: string;
                    name?: string;
                    type?: string;
                    email?: string | null;
                    phone?: string | null;
                    /** @enum {string} */
                    state?: "AL" | "AK" | "AZ" | "AR" | "CA" | "CO" | "CT" | "DE" | "DC" | "FL" | "GA" | "HI" | "ID" | "IL" | "IN" | "IA" | "KS" | "KY" | "LA" | "ME" | "MD" | "MA" | "MI" | "MN" | "MS" | "MO" | "MT" | "NE" | "NV" | "NH" | "NJ" | "NM" | "NY" | "NC" | "ND" | "OH" | "OK" | "OR" | "PA" | "PR" | "RI" | "SC" | "SD" | "TN" | "TX" | "UT" | "VT" | "VA" | "WA" | "WV" | "WI" | "WY";
                    county?: string | null;
                    /** @enum {string|null} */
                    timeZone?: "America/Puerto_Rico" | "America/New_York" | "America/Chicago" | "America/Denver" | "America/Phoenix" | "America/Los_Angeles" | "America/Anchorage" | "America/Adak" | "Pacific/Honolulu" | null;
                    taxNumber?: string | null;
                    trainingType?: string | null;
                    /** Format: date */
                    trainingDate?: string | null;
                    /** Format: date */
                    mappDate?: string | null;
                    /** Format: date */
                    dtDate?: string | null;
                    weeklyDayCare?: string | null;
                    /** Format: date */
                    emailConsentDate?: string | null;
                    paySemiMonthly?: boolean;
                    isEmployee?: boolean;
                    /** @enum {string|null} */
                    availability?: "Open" | "Respite only" | null;
                    /** Format: date */
                    notUntil?: string | null;
                    /** Format: date */
                    endDate?: string | null;
                    version: number;
                    /** @description To be asked first, send an empty list: a 428 then has the consequences in `errors`. Send their messages to go on. */
                    confirmed?: string[];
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
                    "application/json": components["schemas"]["ProvidersRow"];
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
    "providers.activity": {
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
    "applications.open": {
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
                    purpose: "first" | "renewal" | "kinship";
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
    "applications.approve": {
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
                    type: string;
                    /** @enum {string} */
                    status: "Active" | "Provisional";
                    number: string;
                    capacity: number;
                    /** Format: date */
                    beginDate: string;
                    /** Format: date */
                    endDate: string;
                    /** @default null */
                    note?: string | null;
                    /** Format: uuid */
                    id: string;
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
    "applications.recommend": {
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
                    type: string;
                    /** @enum {string} */
                    status: "Active" | "Provisional";
                    number: string;
                    capacity: number;
                    /** Format: date */
                    beginDate: string;
                    /** Format: date */
                    endDate: string;
                    /** @default null */
                    note?: string | null;
                    /** Format: uuid */
                    id: string;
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
    "applications.move": {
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
                    /** @default null */
                    message?: string | null;
                    /** Format: uuid */
                    id: string;
                    version: number;
                    /** @enum {string} */
                    status: "open" | "on-hold" | "denied" | "withdrawn" | "closed";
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
    "applications.file": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                providerId: string;
                id: string;
                stepId: string;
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
    "applications.withdraw": {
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
    "providers.availability": {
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
                    availability: "Open" | "Respite only";
                    /**
                     * Format: date
                     * @default null
                     */
                    notUntil?: string | null;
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
    "checklist.get": {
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
                    "application/json": components["schemas"]["Checklist"];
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
    "checklist.appoint": {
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
                    /** @default null */
                    time?: string | null;
                    /** Format: uuid */
                    id: string;
                    /**
                     * Format: uuid
                     * @description The entry in the list of licensing checks
                     */
                    typeId: string;
                    /**
                     * Format: uuid
                     * @description The person, vehicle or pet, or else the home
                     */
                    subjectId: string;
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
    "householdStep.get": {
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
                    "application/json": components["schemas"]["HouseholdStep"];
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
    "references.ask": {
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
                    name: string;
                    email: string;
                    /** Format: uuid */
                    id: string;
                    /**
                     * Format: uuid
                     * @description The entry in the list of licensing checks
                     */
                    typeId: string;
                    /**
                     * Format: uuid
                     * @description The person, vehicle or pet, or else the home
                     */
                    subjectId: string;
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
    "references.correct": {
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
                    name: string;
                    email: string;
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
    "references.pdf": {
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
    "references.remind": {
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
    "checklist.sent": {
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
                            /** @enum {string} */
                            kind: "upload" | "form" | "reference" | "appointment" | "waiver";
                            /** @enum {string} */
                            status: "asked" | "sent" | "accepted" | "returned" | "withdrawn" | "declined" | "expired";
                            /** Format: date-time */
                            sentAt: string;
                            senderId: string | null;
                            senderName: string | null;
                            /** @description The person who is asked for a reference */
                            party: string | null;
                            /** @description Their address */
                            email: string | null;
                            /** @description They have not answered, and may be mailed again */
                            remindable: boolean;
                            /** @description Of an appointment, or the last day of a waiver or to give a reference */
                            date: string | null;
                            time: string | null;
                            note: string | null;
                            /** @description Why it was returned */
                            reason: string | null;
                            /** @description It was returned, and nothing has been sent or recorded since */
                            owed: boolean;
                            /** @description The caller may not read its answers, files or notes */
                            withheld: boolean;
                            formId: string | null;
                            files: {
                                /** Format: uuid */
                                id: string;
                                name: string;
                            }[];
                            /** @description What a reference answered. For staff alone. */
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
                            signatures: {
                                /** Format: uuid */
                                memberId: string;
                                name: string;
                                typed: string;
                                /** Format: date-time */
                                at: string;
                            }[];
                            /** @description Of its requirement */
                            name: string;
                            /** @description Of the check that was recorded for it */
                            outcome: string | null;
                            subjectName: string | null;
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
    "checklist.upload": {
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
                    fileIds: string[];
                    /** @default null */
                    note?: string | null;
                    /** Format: uuid */
                    id: string;
                    /**
                     * Format: uuid
                     * @description The entry in the list of licensing checks
                     */
                    typeId: string;
                    /**
                     * Format: uuid
                     * @description The person, vehicle or pet, or else the home
                     */
                    subjectId: string;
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
    "checklist.file": {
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
    "checklist.return": {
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
    "checklist.sign": {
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
                    /** @default false */
                    agrees?: boolean;
                    name: string;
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
    "checklist.withdraw": {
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
    "waivers.ask": {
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
                    reason: string;
                    /**
                     * Format: date
                     * @default null
                     */
                    until?: string | null;
                    /** Format: uuid */
                    id: string;
                    /**
                     * Format: uuid
                     * @description The entry in the list of licensing checks
                     */
                    typeId: string;
                    /**
                     * Format: uuid
                     * @description The person, vehicle or pet, or else the home
                     */
                    subjectId: string;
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
    "waivers.approve": {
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
    "checks.list": {
        parameters: {
            query?: {
                page?: number;
                pageSize?: number;
                sort?: "type" | "memberId" | "vehicleId" | "petId" | "outcome" | "date" | "endDate" | "notes" | "fileId" | "voidReason";
                order?: "asc" | "desc";
                outcome?: ("Passed" | "Not passed" | "Waived") | ("Passed" | "Not passed" | "Waived")[];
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
                            ended: boolean;
                            /** Format: uuid */
                            openRequestId: string | null;
                            type: string;
                            memberId: string | null;
                            vehicleId: string | null;
                            petId: string | null;
                            outcome: string;
                            date: string;
                            endDate: string | null;
                            notes: string | null;
                            fileId: string | null;
                            voidReason: string | null;
                            memberName: string | null;
                            vehicleName: string | null;
                            petName: string | null;
                            fileName: string | null;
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
    "checks.record": {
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
                    outcome: "Passed" | "Not passed";
                    /** Format: date */
                    date: string;
                    /**
                     * Format: date
                     * @default null
                     */
                    endDate?: string | null;
                    /** @default null */
                    notes?: string | null;
                    /**
                     * Format: uuid
                     * @default null
                     */
                    fileId?: string | null;
                    /** Format: uuid */
                    id: string;
                    /**
                     * Format: uuid
                     * @description The entry in the list of licensing checks
                     */
                    typeId: string;
                    /**
                     * Format: uuid
                     * @description The person, vehicle or pet, or else the home
                     */
                    subjectId: string;
                    /**
                     * Format: uuid
                     * @description What the family or a reference sent for it
                     */
                    submissionId?: string;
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
    "checks.get": {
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
                        ended: boolean;
                        /** Format: uuid */
                        openRequestId: string | null;
                        type: string;
                        memberId: string | null;
                        vehicleId: string | null;
                        petId: string | null;
                        outcome: string;
                        date: string;
                        endDate: string | null;
                        notes: string | null;
                        fileId: string | null;
                        voidReason: string | null;
                        memberName: string | null;
                        vehicleName: string | null;
                        petName: string | null;
                        fileName: string | null;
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
    "checks.correct": {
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
                    outcome: "Passed" | "Not passed";
                    /** Format: date */
                    date: string;
                    /**
                     * Format: date
                     * @default null
                     */
                    endDate?: string | null;
                    /** @default null */
                    notes?: string | null;
                    /**
                     * Format: uuid
                     * @default null
                     */
                    fileId?: string | null;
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
    "checks.void": {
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
    "provider-records.conversations.ofHome": {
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
    "provider-records.upload": {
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
    "providers.agreeToMail": {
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
    "provider-records.packet": {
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
    "providers.profile": {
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
                    "application/json": components["schemas"]["Profile"];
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
    "provider-records.homeTimeline": {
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
    "provider-records.todos": {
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
    "training.hours": {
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
                            memberId: string;
                            memberName: string;
                            dueDate: string;
                            /** @description The year has ended, so no training counts toward it any more */
                            over: boolean;
                            hours: number;
                            requiredHours: number;
                            instructorLedHours: number;
                            requiredInstructorLedHours: number;
                            hoursLeft: number;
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
    "references.answer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    relation: string;
                    /** @enum {string} */
                    related: "Yes" | "No";
                    withChildren: string;
                    underStress: string;
                    /** @enum {string} */
                    worried: "Yes" | "No";
                    /** @default null */
                    worries?: string | null;
                    /** @enum {string} */
                    trusts: "Yes" | "No" | "I am not sure";
                    /** @default null */
                    more?: string | null;
                    phone?: string | null;
                    name: string;
                    /** @description The last part of the link in the mail */
                    token: string;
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
    "references.open": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The last part of the link in the mail */
                    token: string;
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
                        applicant: string;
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
    "references.decline": {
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
                    why?: string | null;
                    /** @description The last part of the link in the mail */
                    token: string;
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
    "requirementTemplates.list": {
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
                            /** Format: uuid */
                            id: string;
                            version: number;
                            state: string;
                            /** @enum {string} */
                            purpose: "first" | "renewal" | "kinship";
                            /** @description None means all */
                            homeTypes: string[];
                            licenseMonths: number;
                            active: boolean;
                            /** @description It has yet to be checked against the state's rules */
                            sample: boolean;
                            /** @description If its state is not served, it can only be copied */
                            served: boolean;
                            /** @description Its forms that nobody can fill in as yet */
                            unpublishedForms: {
                                /** Format: uuid */
                                id: string;
                                name: string;
                            }[];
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
    "requirementTemplates.create": {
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
                    state: "AL" | "AK" | "AZ" | "AR" | "CA" | "CO" | "CT" | "DE" | "DC" | "FL" | "GA" | "HI" | "ID" | "IL" | "IN" | "IA" | "KS" | "KY" | "LA" | "ME" | "MD" | "MA" | "MI" | "MN" | "MS" | "MO" | "MT" | "NE" | "NV" | "NH" | "NJ" | "NM" | "NY" | "NC" | "ND" | "OH" | "OK" | "OR" | "PA" | "PR" | "RI" | "SC" | "SD" | "TN" | "TX" | "UT" | "VT" | "VA" | "WA" | "WV" | "WI" | "WY";
                    /** @enum {string} */
                    purpose: "first" | "renewal" | "kinship";
                    /** @default [] */
                    homeTypes?: string[];
                    licenseMonths: number;
                    requirements: {
                        name: string;
                        /** @default null */
                        spanish?: string | null;
                        /** @default false */
                        staffOnly?: boolean;
                        /** @default null */
                        hint?: string | null;
                        /** @default null */
                        spanishHint?: string | null;
                        /** @enum {string} */
                        belongsTo: "home" | "person" | "vehicle" | "pet";
                        /** @default [] */
                        roles?: ("Foster Parent" | "Kinship Caregiver" | "Other Adult" | "Child")[];
                        /** @default null */
                        minAge?: number | null;
                        /** @default null */
                        maxAge?: number | null;
                        /** @default null */
                        exceptPets?: string | null;
                        /** @enum {string} */
                        metBy: "upload" | "form" | "course" | "hours" | "reference" | "staff";
                        /**
                         * Format: uuid
                         * @default null
                         */
                        designId?: string | null;
                        /**
                         * Format: uuid
                         * @default null
                         */
                        courseId?: string | null;
                        /** @default null */
                        needed?: number | null;
                        /** @default null */
                        months?: number | null;
                        /** @default false */
                        personal?: boolean;
                        /** @default false */
                        signed?: boolean;
                        /** @default false */
                        anew?: boolean;
                    }[];
                    /** Format: uuid */
                    id: string;
                    /**
                     * @description It has yet to be checked against the state's rules
                     * @default false
                     */
                    sample?: boolean;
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
                    "application/json": components["schemas"]["RequirementTemplate"];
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
    "requirementTemplates.choices": {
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
                        forms: {
                            /** Format: uuid */
                            id: string;
                            name: string;
                            /** @enum {string} */
                            about: "child" | "home" | "member";
                            /** @enum {string} */
                            filledBy: "family" | "staff" | "both";
                            published: boolean;
                            retired: boolean;
                        }[];
                        courses: {
                            /** Format: uuid */
                            id: string;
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
    "requirementTemplates.get": {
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
                    "application/json": components["schemas"]["RequirementTemplate"];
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
    "requirementTemplates.change": {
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
                    purpose: "first" | "renewal" | "kinship";
                    /** @default [] */
                    homeTypes?: string[];
                    licenseMonths: number;
                    requirements: {
                        name: string;
                        /** @default null */
                        spanish?: string | null;
                        /** @default false */
                        staffOnly?: boolean;
                        /** @default null */
                        hint?: string | null;
                        /** @default null */
                        spanishHint?: string | null;
                        /** @enum {string} */
                        belongsTo: "home" | "person" | "vehicle" | "pet";
                        /** @default [] */
                        roles?: ("Foster Parent" | "Kinship Caregiver" | "Other Adult" | "Child")[];
                        /** @default null */
                        minAge?: number | null;
                        /** @default null */
                        maxAge?: number | null;
                        /** @default null */
                        exceptPets?: string | null;
                        /** @enum {string} */
                        metBy: "upload" | "form" | "course" | "hours" | "reference" | "staff";
                        /**
                         * Format: uuid
                         * @default null
                         */
                        designId?: string | null;
                        /**
                         * Format: uuid
                         * @default null
                         */
                        courseId?: string | null;
                        /** @default null */
                        needed?: number | null;
                        /** @default null */
                        months?: number | null;
                        /** @default false */
                        personal?: boolean;
                        /** @default false */
                        signed?: boolean;
                        /** @default false */
                        anew?: boolean;
                    }[];
                    version: number;
                    /** @description It has yet to be checked against the state's rules */
                    sample: boolean;
                    active: boolean;
                    /**
                     * @description It was wrong, so past days are judged by this too. Otherwise it holds from today.
                     * @default false
                     */
                    corrects?: boolean;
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
                    "application/json": components["schemas"]["RequirementTemplate"];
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
    "requirementTemplates.remove": {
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
    "requirementTemplates.preview": {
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
                    purpose: "first" | "renewal" | "kinship";
                    /** @default [] */
                    homeTypes?: string[];
                    licenseMonths: number;
                    requirements: {
                        name: string;
                        /** @default null */
                        spanish?: string | null;
                        /** @default false */
                        staffOnly?: boolean;
                        /** @default null */
                        hint?: string | null;
                        /** @default null */
                        spanishHint?: string | null;
                        /** @enum {string} */
                        belongsTo: "home" | "person" | "vehicle" | "pet";
                        /** @default [] */
                        roles?: ("Foster Parent" | "Kinship Caregiver" | "Other Adult" | "Child")[];
                        /** @default null */
                        minAge?: number | null;
                        /** @default null */
                        maxAge?: number | null;
                        /** @default null */
                        exceptPets?: string | null;
                        /** @enum {string} */
                        metBy: "upload" | "form" | "course" | "hours" | "reference" | "staff";
                        /**
                         * Format: uuid
                         * @default null
                         */
                        designId?: string | null;
                        /**
                         * Format: uuid
                         * @default null
                         */
                        courseId?: string | null;
                        /** @default null */
                        needed?: number | null;
                        /** @default null */
                        months?: number | null;
                        /** @default false */
                        personal?: boolean;
                        /** @default false */
                        signed?: boolean;
                        /** @default false */
                        anew?: boolean;
                    }[];
                    version: number;
                    /** @description It has yet to be checked against the state's rules */
                    sample: boolean;
                    active: boolean;
                    /**
                     * @description It was wrong, so past days are judged by this too. Otherwise it holds from today.
                     * @default false
                     */
                    corrects?: boolean;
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
                        before: {
                            /** @description Those that have a list */
                            homes: number;
                            missing: number;
                            lapsed: number;
                            expiring: number;
                        };
                        /** @description Of all the state's homes, less what a renewal asks for */
                        after: {
                            /** @description Those that have a list */
                            homes: number;
                            missing: number;
                            lapsed: number;
                            expiring: number;
                        };
                        /** @description Those that will open */
                        renewals: number;
                        /** @description Those that will open, for homes with a child and no license */
                        applications: number;
                        /** @description The homes in which someone will have a to-do for their list */
                        families: number;
                        /** @description Its forms that nobody can fill in as yet */
                        unpublishedForms: {
                            /** Format: uuid */
                            id: string;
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
    "provider-records.search": {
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
    "sections.suggest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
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
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        sections: string[];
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
    "provider-records.childTimeline": {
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
    "provider-records.workQueue": {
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
