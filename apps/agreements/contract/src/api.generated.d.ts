// Made by `npm run client` from the OpenAPI document.
export interface paths {
    "/api/agreements/conversations": {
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
        get: operations["agreements.conversations.ofStaff"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agreements/providers/{providerId}/agreements": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A home's agreements that are not completed, the waiting ones first
         * @description Access: children:read
         */
        get: operations["agreements.list"];
        put?: never;
        /**
         * Issue an agreement by hand. It replaces one that is unsigned, or has an old rate.
         * @description Access: agreements:handle
         */
        post: operations["agreements.issue"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agreements/providers/{providerId}/agreements/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One agreement. A family member's first look goes on its certificate.
         * @description Access: children:read
         */
        get: operations["agreements.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agreements/providers/{providerId}/agreements/{id}/acknowledgement": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Acknowledge a signed agreement, which completes and seals it
         * @description Access: agreements:handle
         */
        post: operations["agreements.acknowledge"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agreements/providers/{providerId}/agreements/{id}/paper-copy": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The copy that was signed on paper
         * @description Access: children:read
         */
        get: operations["agreements.paperCopy"];
        put?: never;
        /**
         * File a copy signed on paper
         * @description Access: agreements:handle
         */
        post: operations["agreements.filePaper"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agreements/providers/{providerId}/agreements/{id}/paper-request": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask to sign it on paper
         * @description Access: agreements:sign
         */
        post: operations["agreements.askForPaper"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agreements/providers/{providerId}/agreements/{id}/pdf": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Its sealed PDF or, until it is completed, a copy as it stands
         * @description Access: children:read
         */
        get: operations["agreements.pdf"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agreements/providers/{providerId}/agreements/{id}/rejection": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Reject it, and say why
         * @description Access: agreements:sign
         */
        post: operations["agreements.reject"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agreements/providers/{providerId}/agreements/{id}/signature": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign an agreement
         * @description Access: agreements:sign
         */
        post: operations["agreements.sign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agreements/providers/{providerId}/agreements/{id}/withdrawal": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Withdraw one that is not completed
         * @description Access: agreements:handle
         */
        post: operations["agreements.withdraw"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agreements/providers/{providerId}/archive": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Its completed and its imported agreements, the latest first
         * @description Access: children:read
         */
        get: operations["agreements.archive"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agreements/providers/{providerId}/conversations": {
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
        get: operations["agreements.conversations.ofHome"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agreements/providers/{providerId}/files": {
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
        post: operations["agreements.upload"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agreements/providers/{providerId}/issue-choices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The placements and templates that an agreement can be issued for
         * @description Access: agreements:handle
         */
        get: operations["agreements.choices"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agreements/providers/{providerId}/packet": {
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
        get: operations["agreements.packet"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agreements/providers/{providerId}/requests": {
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
        get: operations["agreements.requests.list"];
        put?: never;
        /**
         * Ask for an update or an addition, or write to the home's worker or to the home
         * @description Access: requests:send
         */
        post: operations["agreements.requests.open"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agreements/providers/{providerId}/requests/{id}": {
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
        get: operations["agreements.requests.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agreements/providers/{providerId}/requests/{id}/files/{fileId}": {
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
        get: operations["agreements.requests.file"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agreements/providers/{providerId}/requests/{id}/no-answer": {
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
        put: operations["agreements.requests.setAside"];
        post?: never;
        /**
         * Put it back in the work queue
         * @description Access: requests:answer
         */
        delete: operations["agreements.requests.putBack"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agreements/providers/{providerId}/requests/{id}/outcome": {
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
        post: operations["agreements.requests.close"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agreements/providers/{providerId}/requests/{id}/progress": {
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
        get: operations["agreements.requests.progress"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agreements/providers/{providerId}/requests/{id}/read": {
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
        post: operations["agreements.requests.markRead"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agreements/providers/{providerId}/requests/{id}/replies": {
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
        post: operations["agreements.requests.reply"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agreements/providers/{providerId}/timeline": {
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
        get: operations["agreements.homeTimeline"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agreements/providers/{providerId}/todos": {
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
        get: operations["agreements.todos"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agreements/search": {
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
        get: operations["agreements.search"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agreements/template-preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * A text as a family would get it, with made-up people. Nothing is saved.
         * @description Access: agreements:templates
         */
        post: operations["templates.preview"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agreements/templates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The latest version of each agreement template
         * @description Access: agreements:templates
         */
        get: operations["templates.list"];
        put?: never;
        /**
         * Add a template
         * @description Access: agreements:templates
         */
        post: operations["templates.create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agreements/templates/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One version of a template, with its text
         * @description Access: agreements:templates
         */
        get: operations["templates.get"];
        /**
         * Save a new version. Agreements that are already issued keep their text.
         * @description Access: agreements:templates
         */
        put: operations["templates.change"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agreements/templates/{id}/versions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Its versions, the latest first
         * @description Access: agreements:templates
         */
        get: operations["templates.versions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agreements/timeline": {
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
        get: operations["agreements.childTimeline"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agreements/verification": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Learn whether a PDF is exactly one that is on file. It is not kept.
         * @description Access: agreements:handle
         */
        post: operations["agreements.verify"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agreements/work-queue": {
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
        get: operations["agreements.workQueue"];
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
        Agreement: {
            /** Format: uuid */
            id: string;
            childName: string;
            /** Format: date */
            startDate: string;
            /** @description In cents a day */
            rate: number | null;
            /** Format: uuid */
            openRequestId: string | null;
            reference: string;
            /** @enum {string} */
            status: "issued" | "signed" | "completed" | "rejected" | "withdrawn";
            wantsPaper: boolean;
            /** @description It was stopped, and its placement runs on without another */
            reissuable: boolean;
            /** @description Its placement has another rate or begin date by now, so it should be replaced */
            outdated: boolean;
            /** @description It is signed and up to date, and the caller did not file it */
            acknowledgeable: boolean;
            /** @description A copy that was signed on paper can be filed */
            takesPaper: boolean;
            /** Format: uuid */
            placementId: string;
            /** @description Sanitized HTML, frozen at issue */
            text: string;
            /** Format: sha256_hex */
            textSha256: string;
            /** @description The same in Spanish, if its template had that */
            spanish: string | null;
            admissionsStaff: string;
            /** @description Of the signed paper copy */
            paperName: string | null;
            /** @description Of the household */
            adults: {
                /** Format: uuid */
                id: string;
                name: string;
            }[];
            document: components["schemas"]["Document"];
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
    "agreements.conversations.ofStaff": {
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
    "agreements.list": {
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
                            childName: string;
                            /** Format: date */
                            startDate: string;
                            /** @description In cents a day */
                            rate: number | null;
                            /** Format: uuid */
                            openRequestId: string | null;
                            reference: string;
                            /** @enum {string} */
                            status: "issued" | "signed" | "completed" | "rejected" | "withdrawn";
                            wantsPaper: boolean;
                            /** @description It was stopped, and its placement runs on without another */
                            reissuable: boolean;
                            /** @description Its placement has another rate or begin date by now, so it should be replaced */
                            outdated: boolean;
                            /** @description It is signed and up to date, and the caller did not file it */
                            acknowledgeable: boolean;
                            /** @description A copy that was signed on paper can be filed */
                            takesPaper: boolean;
                            /** Format: uuid */
                            placementId: string;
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
    "agreements.issue": {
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
                    /**
                     * Format: date
                     * @default null
                     */
                    startDate?: string | null;
                    /** Format: uuid */
                    id: string;
                    /** Format: uuid */
                    placementId: string;
                    /**
                     * Format: uuid
                     * @description Without it, the one for the home's state
                     * @default null
                     */
                    templateId?: string | null;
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
    "agreements.get": {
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
                    "application/json": components["schemas"]["Agreement"];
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
    "agreements.acknowledge": {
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
                    /** @default null */
                    comment?: string | null;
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
    "agreements.paperCopy": {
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
    "agreements.filePaper": {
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
                    /** Format: date */
                    signedOn: string;
                    /** Format: uuid */
                    fileId: string;
                    /** Format: uuid */
                    id: string;
                    /** Format: uuid */
                    memberId: string;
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
    "agreements.askForPaper": {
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
    "agreements.pdf": {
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
    "agreements.reject": {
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
                    comment: string;
                    /** Format: uuid */
                    id: string;
                    /**
                     * Format: uuid
                     * @description Must be the signed-in member
                     */
                    memberId: string;
                    /**
                     * Format: sha256_hex
                     * @description Of the text that the signer was shown
                     */
                    textSha256: string;
                    /** @description From POST /api/account/password-proof or /api/account/passkey-proof */
                    proof: string;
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
    "agreements.sign": {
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
                    consent?: boolean;
                    /** @default false */
                    agree?: boolean;
                    /** @default null */
                    comment?: string | null;
                    /** Format: uuid */
                    id: string;
                    /**
                     * Format: uuid
                     * @description Must be the signed-in member
                     */
                    memberId: string;
                    /**
                     * Format: sha256_hex
                     * @description Of the text that the signer was shown
                     */
                    textSha256: string;
                    /** @description From POST /api/account/password-proof or /api/account/passkey-proof */
                    proof: string;
                    /**
                     * @description In which the signer was shown the two ticks. Without it, their account's.
                     * @enum {string}
                     */
                    language?: "en" | "es";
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
    "agreements.withdraw": {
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
                    comment: string;
                    /** Format: uuid */
                    id: string;
                    /**
                     * @description The state that the caller saw. If the family has signed since, the answer is 409.
                     * @enum {string}
                     */
                    seen?: "issued" | "signed";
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
    "agreements.archive": {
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
                            childName: string;
                            /** Format: date */
                            startDate: string;
                            /** @description In cents a day */
                            rate: number | null;
                            /** Format: uuid */
                            openRequestId: string | null;
                            /** @description Null for an agreement from before Hearth */
                            reference: string | null;
                            /** Format: date */
                            endDate: string | null;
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
    "agreements.conversations.ofHome": {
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
    "agreements.upload": {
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
    "agreements.choices": {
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
                        placements: {
                            /** Format: uuid */
                            id: string;
                            name: string;
                        }[];
                        templates: {
                            /** Format: uuid */
                            id: string;
                            name: string;
                        }[];
                        /** Format: uuid */
                        usualTemplateId: string;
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
    "agreements.packet": {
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
    "agreements.requests.list": {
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
    "agreements.requests.open": {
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
    "agreements.requests.get": {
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
    "agreements.requests.file": {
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
    "agreements.requests.setAside": {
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
    "agreements.requests.putBack": {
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
    "agreements.requests.close": {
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
    "agreements.requests.progress": {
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
    "agreements.requests.markRead": {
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
    "agreements.requests.reply": {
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
    "agreements.homeTimeline": {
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
    "agreements.todos": {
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
    "agreements.search": {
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
    "templates.preview": {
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
                        text: string;
                        spanish: string | null;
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
    "templates.list": {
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
                            version: number;
                            name: string;
                            /** @enum {string|null} */
                            state: "AL" | "AK" | "AZ" | "AR" | "CA" | "CO" | "CT" | "DE" | "DC" | "FL" | "GA" | "HI" | "ID" | "IL" | "IN" | "IA" | "KS" | "KY" | "LA" | "ME" | "MD" | "MA" | "MI" | "MN" | "MS" | "MO" | "MT" | "NE" | "NV" | "NH" | "NJ" | "NM" | "NY" | "NC" | "ND" | "OH" | "OK" | "OR" | "PA" | "PR" | "RI" | "SC" | "SD" | "TN" | "TX" | "UT" | "VT" | "VA" | "WA" | "WV" | "WI" | "WY" | null;
                            retired: boolean;
                            /** @description Used where a state has no template of its own */
                            standard: boolean;
                            /** @description Still the text that came with Hearth */
                            sample: boolean;
                            /** @description Its English has changed since, so it is issued without its Spanish */
                            spanishOutdated: boolean;
                            byName: string;
                            /** Format: date-time */
                            savedAt: string;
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
    "templates.create": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    text: string;
                    /** @default null */
                    spanish?: string | null;
                    /**
                     * @default null
                     * @enum {string|null}
                     */
                    state?: "AL" | "AK" | "AZ" | "AR" | "CA" | "CO" | "CT" | "DE" | "DC" | "FL" | "GA" | "HI" | "ID" | "IL" | "IN" | "IA" | "KS" | "KY" | "LA" | "ME" | "MD" | "MA" | "MI" | "MN" | "MS" | "MO" | "MT" | "NE" | "NV" | "NH" | "NJ" | "NM" | "NY" | "NC" | "ND" | "OH" | "OK" | "OR" | "PA" | "PR" | "RI" | "SC" | "SD" | "TN" | "TX" | "UT" | "VT" | "VA" | "WA" | "WV" | "WI" | "WY" | null;
                    /** @default false */
                    retired?: boolean;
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
                        name: string;
                        /** @enum {string|null} */
                        state: "AL" | "AK" | "AZ" | "AR" | "CA" | "CO" | "CT" | "DE" | "DC" | "FL" | "GA" | "HI" | "ID" | "IL" | "IN" | "IA" | "KS" | "KY" | "LA" | "ME" | "MD" | "MA" | "MI" | "MN" | "MS" | "MO" | "MT" | "NE" | "NV" | "NH" | "NJ" | "NM" | "NY" | "NC" | "ND" | "OH" | "OK" | "OR" | "PA" | "PR" | "RI" | "SC" | "SD" | "TN" | "TX" | "UT" | "VT" | "VA" | "WA" | "WV" | "WI" | "WY" | null;
                        retired: boolean;
                        /** @description Used where a state has no template of its own */
                        standard: boolean;
                        /** @description Still the text that came with Hearth */
                        sample: boolean;
                        /** @description Its English has changed since, so it is issued without its Spanish */
                        spanishOutdated: boolean;
                        byName: string;
                        /** Format: date-time */
                        savedAt: string;
                        text: string;
                        spanish: string | null;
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
    "templates.get": {
        parameters: {
            query?: {
                /** @description Without it, the latest */
                version?: number;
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
                        /** Format: uuid */
                        id: string;
                        version: number;
                        name: string;
                        /** @enum {string|null} */
                        state: "AL" | "AK" | "AZ" | "AR" | "CA" | "CO" | "CT" | "DE" | "DC" | "FL" | "GA" | "HI" | "ID" | "IL" | "IN" | "IA" | "KS" | "KY" | "LA" | "ME" | "MD" | "MA" | "MI" | "MN" | "MS" | "MO" | "MT" | "NE" | "NV" | "NH" | "NJ" | "NM" | "NY" | "NC" | "ND" | "OH" | "OK" | "OR" | "PA" | "PR" | "RI" | "SC" | "SD" | "TN" | "TX" | "UT" | "VT" | "VA" | "WA" | "WV" | "WI" | "WY" | null;
                        retired: boolean;
                        /** @description Used where a state has no template of its own */
                        standard: boolean;
                        /** @description Still the text that came with Hearth */
                        sample: boolean;
                        /** @description Its English has changed since, so it is issued without its Spanish */
                        spanishOutdated: boolean;
                        byName: string;
                        /** Format: date-time */
                        savedAt: string;
                        text: string;
                        spanish: string | null;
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
    "templates.change": {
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
                    name: string;
                    text: string;
                    /** @description Left out, it stays as it is */
                    spanish?: string | null;
                    /**
                     * @default null
                     * @enum {string|null}
                     */
                    state?: "AL" | "AK" | "AZ" | "AR" | "CA" | "CO" | "CT" | "DE" | "DC" | "FL" | "GA" | "HI" | "ID" | "IL" | "IN" | "IA" | "KS" | "KY" | "LA" | "ME" | "MD" | "MA" | "MI" | "MN" | "MS" | "MO" | "MT" | "NE" | "NV" | "NH" | "NJ" | "NM" | "NY" | "NC" | "ND" | "OH" | "OK" | "OR" | "PA" | "PR" | "RI" | "SC" | "SD" | "TN" | "TX" | "UT" | "VT" | "VA" | "WA" | "WV" | "WI" | "WY" | null;
                    /** @default false */
                    retired?: boolean;
                    version: number;
                    /** @description Whether the Spanish is right for this English. Left out, it is if it has changed. */
                    spanishConfirmed?: boolean;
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
                        name: string;
                        /** @enum {string|null} */
                        state: "AL" | "AK" | "AZ" | "AR" | "CA" | "CO" | "CT" | "DE" | "DC" | "FL" | "GA" | "HI" | "ID" | "IL" | "IN" | "IA" | "KS" | "KY" | "LA" | "ME" | "MD" | "MA" | "MI" | "MN" | "MS" | "MO" | "MT" | "NE" | "NV" | "NH" | "NJ" | "NM" | "NY" | "NC" | "ND" | "OH" | "OK" | "OR" | "PA" | "PR" | "RI" | "SC" | "SD" | "TN" | "TX" | "UT" | "VT" | "VA" | "WA" | "WV" | "WI" | "WY" | null;
                        retired: boolean;
                        /** @description Used where a state has no template of its own */
                        standard: boolean;
                        /** @description Still the text that came with Hearth */
                        sample: boolean;
                        /** @description Its English has changed since, so it is issued without its Spanish */
                        spanishOutdated: boolean;
                        byName: string;
                        /** Format: date-time */
                        savedAt: string;
                        text: string;
                        spanish: string | null;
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
    "templates.versions": {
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
                            version: number;
                            byName: string;
                            /** Format: date-time */
                            savedAt: string;
                            id: string;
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
    "agreements.childTimeline": {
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
    "agreements.verify": {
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
                        /** Format: sha256_hex */
                        sha256: string;
                        /** @description The agreement whose sealed PDF has exactly these bytes */
                        match: {
                            /** Format: uuid */
                            id: string;
                            /** Format: uuid */
                            providerId: string;
                            reference: string;
                            childName: string;
                            homeName: string;
                            /** Format: date-time */
                            completedAt: string;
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
    "agreements.workQueue": {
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
