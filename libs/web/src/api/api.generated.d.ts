// Made by `npm run client` from the OpenAPI document.
export interface paths {
    "/api/account/devices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Where the caller is signed in
         * @description Access: signed-in
         */
        get: operations["devices.list"];
        put?: never;
        post?: never;
        /**
         * Sign out everywhere, here too
         * @description Access: signed-in
         */
        delete: operations["devices.signOutAll"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/conversations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The messages and requests of a worker's homes, or of all, the newest first
         * @description Access: requests:answer
         */
        get: operations["conversations.ofStaff"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lookups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The lists that forms offer, retired entries included
         * @description Access: signed-in
         */
        get: operations["lookups.get"];
        put?: never;
        /**
         * Add an entry to a list
         * @description Access: agency:manage
         */
        post: operations["lookups.add"];
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Reword, move, retire or restore an entry
         * @description Access: agency:manage
         */
        patch: operations["lookups.change"];
        trace?: never;
    };
    "/api/mail": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Whether the mail that the caller has caused is waiting, sent or refused
         * @description Access: signed-in
         */
        get: operations["mail.status"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/office": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Whether the office is open, whom to call if not, and when to expect an answer
         * @description Access: signed-in
         */
        get: operations["office.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/portal": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The agency's name and phone number, and whether this is a demo
         * @description Access: public
         */
        get: operations["portal.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/{desk}/providers/{providerId}/requests": {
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
        get: operations["provider-records.requests.list"];
        put?: never;
        /**
         * Ask for an update or an addition, or write to the home's worker or to the home
         * @description Access: requests:send
         */
        post: operations["provider-records.requests.open"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/{desk}/providers/{providerId}/requests/{id}": {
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
        get: operations["provider-records.requests.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/{desk}/providers/{providerId}/requests/{id}/files/{fileId}": {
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
        get: operations["provider-records.requests.file"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/{desk}/providers/{providerId}/requests/{id}/no-answer": {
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
        put: operations["provider-records.requests.setAside"];
        post?: never;
        /**
         * Put it back in the work queue
         * @description Access: requests:answer
         */
        delete: operations["provider-records.requests.putBack"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/{desk}/providers/{providerId}/requests/{id}/outcome": {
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
        post: operations["provider-records.requests.close"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/{desk}/providers/{providerId}/requests/{id}/progress": {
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
        get: operations["provider-records.requests.progress"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/{desk}/providers/{providerId}/requests/{id}/read": {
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
        post: operations["provider-records.requests.markRead"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/{desk}/providers/{providerId}/requests/{id}/replies": {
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
        post: operations["provider-records.requests.reply"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/providers/{providerId}/conversations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A home's messages, requests and emails to case teams, the newest first
         * @description Access: records:read
         */
        get: operations["conversations.ofHome"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/providers/{providerId}/todos": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A family's to-do list, most urgent first
         * @description Access: records:read
         */
        get: operations["todos.list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/saved-replies": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The caller's saved replies, and those that are shared
         * @description Access: requests:answer
         */
        get: operations["savedReplies.list"];
        put?: never;
        /**
         * Save a reply
         * @description Access: requests:answer
         */
        post: operations["savedReplies.add"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/session": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Who is signed in
         * @description Access: signed-in
         */
        get: operations["session.get"];
        put?: never;
        /**
         * Sign in with a user name or an email address
         * @description Access: public
         */
        post: operations["session.start"];
        /**
         * Sign out
         * @description Access: signed-in
         */
        delete: operations["session.end"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/work-queue": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What is waiting on staff, most urgent first
         * @description Access: queue:read
         */
        get: operations["workQueue.list"];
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
        File: {
            /** Format: uuid */
            id: string;
            name: string;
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
        Session: {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            kind: "family" | "staff" | "token";
            username: string;
            name: string;
            email: string | null;
            roles: ("FosterHome" | "FCHFieldStaff" | "Supervisor" | "FCHAdminStaff" | "ContractServices" | "ITStaff" | "ContentEditor" | "Admin" | "Auditor")[];
            /** @description What an API token has in place of roles */
            permissions?: string[];
            /** Format: uuid */
            providerId: string | null;
            /** Format: uuid */
            memberId: string | null;
            /**
             * @description Null until this person has chosen one
             * @enum {string|null}
             */
            language: "en" | "es" | null;
            /** @description The agency's time zone, for whatever is about no home */
            agencyZone: string;
            /**
             * @description What this person must set up before anything else works
             * @enum {string|null}
             */
            pending: "password" | "two-step" | null;
            /**
             * @description How this session began. `two-step` is a password and a code.
             * @enum {string}
             */
            signedInWith?: "password" | "two-step" | "passkey" | "sso";
            signedInAt?: string;
            /** @description A family has said that this device is its own */
            ownDevice?: boolean;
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
    "devices.list": {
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
                            device: string | null;
                            ip: string | null;
                            /** Format: date-time */
                            lastSeenAt: string;
                            /**
                             * Format: date-time
                             * @description On a family's own phone, when its 30 days end
                             */
                            keptUntil: string | null;
                            current: boolean;
                            pushes: boolean;
                            /** @description One that gets pushes is listed also after its session has run out */
                            signedIn: boolean;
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
    "devices.signOutAll": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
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
    "conversations.ofStaff": {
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
                        /** @description Services that did not answer */
                        unavailable: ("provider-records" | "children" | "forms" | "agreements")[];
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
    "lookups.get": {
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
                        [key: string]: {
                            /** Format: uuid */
                            id: string;
                            value: string;
                            /** @description Its earlier wordings, which are still understood */
                            formerly: string[];
                            group: string | null;
                            retired: boolean;
                            /** @description The portal gives it a meaning, so it cannot be reworded or retired */
                            fixed: boolean;
                            /** @description The old portal's id, in the lists that had one */
                            code: number | null;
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
    "lookups.add": {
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
                    list: "providerTypes" | "trainingPrograms" | "trainingTypes" | "documentTypes" | "childDocumentTypes" | "licenseTypes" | "checkTypes" | "levelsOfCare" | "conditions" | "races" | "placingAgencies" | "incidentTypes" | "bodyLocations" | "history" | "triggers" | "upsetSigns" | "calming" | "announcementTypes" | "linkCategories" | "newsletterTypes" | "formCategories" | "securityQuestions";
                    value: string;
                    group?: string | null;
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
    "lookups.change": {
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
                    list: "providerTypes" | "trainingPrograms" | "trainingTypes" | "documentTypes" | "childDocumentTypes" | "licenseTypes" | "checkTypes" | "levelsOfCare" | "conditions" | "races" | "placingAgencies" | "incidentTypes" | "bodyLocations" | "history" | "triggers" | "upsetSigns" | "calming" | "announcementTypes" | "linkCategories" | "newsletterTypes" | "formCategories" | "securityQuestions";
                    value: string;
                    /** @description Records follow. Completed forms never change */
                    wording?: string;
                    retired?: boolean;
                    /** @enum {string} */
                    move?: "up" | "down";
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
    "mail.status": {
        parameters: {
            query: {
                /** @description The id of a request, form or message that the caller sent, or a `mailId` */
                about: string;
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
                         * @description Null if nobody was to be mailed
                         * @enum {string|null}
                         */
                        delivery: "waiting" | "held" | "refused" | "failed" | "sent" | null;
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
    "office.get": {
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
                        /** @description Whether the office is open now */
                        open: boolean;
                        onCallPhone: string;
                        /**
                         * Format: date
                         * @description The day by which a message that is sent now will be answered
                         */
                        answerBy: string;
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
    "portal.get": {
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
                        agencyName: string;
                        agencyPhone: string;
                        emergencyPhone: string;
                        /** @description Those that the agency serves */
                        states: ("AL" | "AK" | "AZ" | "AR" | "CA" | "CO" | "CT" | "DE" | "DC" | "FL" | "GA" | "HI" | "ID" | "IL" | "IN" | "IA" | "KS" | "KY" | "LA" | "ME" | "MD" | "MA" | "MI" | "MN" | "MS" | "MO" | "MT" | "NE" | "NV" | "NH" | "NJ" | "NM" | "NY" | "NC" | "ND" | "OH" | "OK" | "OR" | "PA" | "PR" | "RI" | "SC" | "SD" | "TN" | "TX" | "UT" | "VT" | "VA" | "WA" | "WV" | "WI" | "WY")[];
                        /** @enum {string} */
                        timeZone: "America/Puerto_Rico" | "America/New_York" | "America/Chicago" | "America/Denver" | "America/Phoenix" | "America/Los_Angeles" | "America/Anchorage" | "America/Adak" | "Pacific/Honolulu";
                        /** Format: uuid */
                        logoId: string | null;
                        /** @description As it was chosen */
                        color: string | null;
                        /** @description As it is shown */
                        colors: {
                            main: string;
                            tint: string;
                        };
                        referralProgram: string | null;
                        stateAgency: string | null;
                        /**
                         * @description Where the guide of a new portal goes on. Null once it is finished
                         * @enum {string|null}
                         */
                        guideStep: "agency" | "look" | "states" | "words" | "mail" | null;
                        minPasswordLength: number;
                        singleSignOn: boolean;
                        demo: boolean;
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
    "provider-records.requests.list": {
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
    "provider-records.requests.open": {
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
    "provider-records.requests.get": {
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
    "provider-records.requests.file": {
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
    "provider-records.requests.setAside": {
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
    "provider-records.requests.putBack": {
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
    "provider-records.requests.close": {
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
    "provider-records.requests.progress": {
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
    "provider-records.requests.markRead": {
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
    "provider-records.requests.reply": {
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
    "conversations.ofHome": {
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
                        /** @description Services that did not answer */
                        unavailable: ("provider-records" | "children" | "forms" | "agreements")[];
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
    "todos.list": {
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
                        /** @description Services that did not answer */
                        unavailable: ("provider-records" | "children" | "forms" | "agreements")[];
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
    "savedReplies.list": {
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
                            title: string;
                            text: string;
                            shared: boolean;
                            /** @description By its author and, if it is shared, by an Admin */
                            editable: boolean;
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
    "savedReplies.add": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    title: string;
                    text: string;
                    /** @default false */
                    shared?: boolean;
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
    "session.get": {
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
                    "application/json": components["schemas"]["Session"];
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
    "session.start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    login: string;
                    password: string;
                    /** @description With two-step sign-in: the app's code, or a recovery code */
                    code?: string;
                    /** @description A family then stays signed in for 30 days. It does nothing for staff. */
                    ownDevice?: boolean;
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
                    "application/json": components["schemas"]["Session"];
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
    "session.end": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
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
    "workQueue.list": {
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
                        /** @description Services that did not answer */
                        unavailable: ("provider-records" | "children" | "forms" | "agreements")[];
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
