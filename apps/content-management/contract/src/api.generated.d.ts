// Made by `npm run client` from the OpenAPI document.
export interface paths {
    "/api/content-management/calendar": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A page of events as a calendar file
         * @description Access: public
         */
        get: operations["published.calendar"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/content-management/calendar/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One event as a calendar file
         * @description Access: public
         */
        get: operations["published.event"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/content-management/courses/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A course with its modules and questions
         * @description Access: signed-in
         */
        get: operations["courses.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/content-management/edit/courses/{id}/certificate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The newest version's certificate, made out to nobody
         * @description Access: content:edit
         */
        get: operations["content.courses.certificate"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/content-management/edit/courses/{id}/totals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * How many quizzes were taken and passed, by version
         * @description Access: content:edit
         */
        get: operations["content.courses.totals"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/content-management/edit/files": {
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
         * @description Access: content:forms
         */
        post: operations["content.upload"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/content-management/files/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A picture or a file
         * @description Access: public
         */
        get: operations["published.anyFile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/content-management/form-types": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The types of downloadable forms
         * @description Access: public
         */
        get: operations["published.formTypes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/content-management/providers/{providerId}/attempts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Have a quiz marked. A first pass earns the certificate and the credit.
         * @description Access: courses:take
         */
        post: operations["courses.attempt"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/content-management/providers/{providerId}/attempts/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A marked quiz
         * @description Access: courses:take
         */
        get: operations["courses.result"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/content-management/providers/{providerId}/attempts/{id}/certificate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The certificate of an attempt that earned credit, in the language of the caller
         * @description Access: courses:take
         */
        get: operations["courses.certificate"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/content-management/providers/{providerId}/learning": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Who can take a course, where each stopped, and what they have passed
         * @description Access: courses:take
         */
        get: operations["courses.learning"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/content-management/providers/{providerId}/progress": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Note where a person is in a course
         * @description Access: courses:take
         */
        put: operations["courses.keepPlace"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/content-management/published": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List or search what the caller may read. Events are the upcoming ones, unless dated.
         * @description Access: public
         */
        get: operations["published.list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/content-management/published/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One item
         * @description Access: public
         */
        get: operations["published.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/content-management/published/{id}/file": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * An item's file, at an address that stays when the file is replaced
         * @description Access: public
         */
        get: operations["published.file"];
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
        File: {
            /** Format: uuid */
            id: string;
            name: string;
        };
        Published: {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            kind: "announcements";
            /**
             * @description That of its text, which is English if it has no other
             * @enum {string}
             */
            language: "en" | "es";
            /** @description The wording of a `category` that is a code, such as that of a form */
            categoryLabel: string | null;
            /** Format: date-time */
            startsAt: string | null;
            /** Format: date-time */
            endsAt: string | null;
            title: string;
            category: string;
            text: string | null;
            link: string | null;
            fileId: string | null;
            pictureId: string;
            pictureAlt: string;
            featured: boolean;
            isPublic: boolean;
            states: string[];
            homeTypes: string[];
            beginDate: string;
            endDate: string;
            fileName: string | null;
            pictureName: string | null;
        } | {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            kind: "events";
            /**
             * @description That of its text, which is English if it has no other
             * @enum {string}
             */
            language: "en" | "es";
            /** @description The wording of a `category` that is a code, such as that of a form */
            categoryLabel: string | null;
            /** Format: date-time */
            startsAt: string | null;
            /** Format: date-time */
            endsAt: string | null;
            title: string;
            location: string | null;
            date: string;
            lastDate: string | null;
            allDay: boolean;
            beginTime: string | null;
            endTime: string | null;
            timeZone: string | null;
            inPerson: boolean;
            virtual: boolean;
            text: string | null;
            link: string | null;
            featured: boolean;
            isPublic: boolean;
            states: string[];
            homeTypes: string[];
            beginDate: string | null;
            endDate: string | null;
        } | {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            kind: "slides";
            /**
             * @description That of its text, which is English if it has no other
             * @enum {string}
             */
            language: "en" | "es";
            /** @description The wording of a `category` that is a code, such as that of a form */
            categoryLabel: string | null;
            /** Format: date-time */
            startsAt: string | null;
            /** Format: date-time */
            endsAt: string | null;
            title: string;
            pictureId: string;
            pictureAlt: string;
            link: string | null;
            isPublic: boolean;
            states: string[];
            homeTypes: string[];
            beginDate: string | null;
            endDate: string | null;
            pictureName: string | null;
        } | {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            kind: "carousel-documents";
            /**
             * @description That of its text, which is English if it has no other
             * @enum {string}
             */
            language: "en" | "es";
            /** @description The wording of a `category` that is a code, such as that of a form */
            categoryLabel: string | null;
            /** Format: date-time */
            startsAt: string | null;
            /** Format: date-time */
            endsAt: string | null;
            title: string;
            fileId: string;
            isPublic: boolean;
            states: string[];
            homeTypes: string[];
            beginDate: string | null;
            endDate: string | null;
            fileName: string | null;
        } | {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            kind: "links";
            /**
             * @description That of its text, which is English if it has no other
             * @enum {string}
             */
            language: "en" | "es";
            /** @description The wording of a `category` that is a code, such as that of a form */
            categoryLabel: string | null;
            /** Format: date-time */
            startsAt: string | null;
            /** Format: date-time */
            endsAt: string | null;
            title: string;
            link: string;
            category: string | null;
            text: string | null;
            pictureId: string;
            pictureAlt: string;
            isPublic: boolean;
            states: string[];
            homeTypes: string[];
            beginDate: string | null;
            endDate: string | null;
            visitorsOnly: boolean;
            pictureName: string | null;
        } | {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            kind: "newsletters";
            /**
             * @description That of its text, which is English if it has no other
             * @enum {string}
             */
            language: "en" | "es";
            /** @description The wording of a `category` that is a code, such as that of a form */
            categoryLabel: string | null;
            /** Format: date-time */
            startsAt: string | null;
            /** Format: date-time */
            endsAt: string | null;
            title: string;
            category: string;
            date: string;
            text: string | null;
            fileId: string | null;
            link: string | null;
            isPublic: boolean;
            states: string[];
            homeTypes: string[];
            beginDate: string | null;
            endDate: string | null;
            fileName: string | null;
        } | {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            kind: "documents";
            /**
             * @description That of its text, which is English if it has no other
             * @enum {string}
             */
            language: "en" | "es";
            /** @description The wording of a `category` that is a code, such as that of a form */
            categoryLabel: string | null;
            /** Format: date-time */
            startsAt: string | null;
            /** Format: date-time */
            endsAt: string | null;
            title: string;
            category: string;
            fileId: string;
            text: string | null;
            link: string | null;
            states: string[];
            homeTypes: string[];
            beginDate: string | null;
            endDate: string | null;
            fileName: string | null;
        } | {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            kind: "forms";
            /**
             * @description That of its text, which is English if it has no other
             * @enum {string}
             */
            language: "en" | "es";
            /** @description The wording of a `category` that is a code, such as that of a form */
            categoryLabel: string | null;
            /** Format: date-time */
            startsAt: string | null;
            /** Format: date-time */
            endsAt: string | null;
            title: string;
            category: string;
            date: string | null;
            fileId: string;
            text: string | null;
            isPublic: boolean;
            states: string[];
            homeTypes: string[];
            beginDate: string | null;
            endDate: string | null;
            fileName: string | null;
        } | {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            kind: "recognition";
            /**
             * @description That of its text, which is English if it has no other
             * @enum {string}
             */
            language: "en" | "es";
            /** @description The wording of a `category` that is a code, such as that of a form */
            categoryLabel: string | null;
            /** Format: date-time */
            startsAt: string | null;
            /** Format: date-time */
            endsAt: string | null;
            title: string;
            category: string;
            month: string | null;
            year: number | null;
            date: string | null;
            pictureId: string;
            pictureAlt: string;
            caption: string | null;
            text: string | null;
            isPublic: boolean;
            states: string[];
            homeTypes: string[];
            beginDate: string | null;
            endDate: string | null;
            pictureName: string | null;
        } | {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            kind: "updates";
            /**
             * @description That of its text, which is English if it has no other
             * @enum {string}
             */
            language: "en" | "es";
            /** @description The wording of a `category` that is a code, such as that of a form */
            categoryLabel: string | null;
            /** Format: date-time */
            startsAt: string | null;
            /** Format: date-time */
            endsAt: string | null;
            title: string;
            date: string;
            text: string;
            isPublic: boolean;
            states: string[];
            homeTypes: string[];
            beginDate: string | null;
            endDate: string | null;
        } | {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            kind: "contacts";
            /**
             * @description That of its text, which is English if it has no other
             * @enum {string}
             */
            language: "en" | "es";
            /** @description The wording of a `category` that is a code, such as that of a form */
            categoryLabel: string | null;
            /** Format: date-time */
            startsAt: string | null;
            /** Format: date-time */
            endsAt: string | null;
            title: string;
            jobTitle: string | null;
            phone: string | null;
            email: string | null;
            isPublic: boolean;
            states: string[];
            homeTypes: string[];
            beginDate: string | null;
            endDate: string | null;
        } | {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            kind: "pages";
            /**
             * @description That of its text, which is English if it has no other
             * @enum {string}
             */
            language: "en" | "es";
            /** @description The wording of a `category` that is a code, such as that of a form */
            categoryLabel: string | null;
            /** Format: date-time */
            startsAt: string | null;
            /** Format: date-time */
            endsAt: string | null;
            title: string;
            category: string;
            text: string;
            pictureId: string | null;
            pictureAlt: string | null;
            isPublic: boolean;
            states: string[];
            homeTypes: string[];
            beginDate: string | null;
            endDate: string | null;
            pictureName: string | null;
        } | {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            kind: "help";
            /**
             * @description That of its text, which is English if it has no other
             * @enum {string}
             */
            language: "en" | "es";
            /** @description The wording of a `category` that is a code, such as that of a form */
            categoryLabel: string | null;
            /** Format: date-time */
            startsAt: string | null;
            /** Format: date-time */
            endsAt: string | null;
            title: string;
            category: string | null;
            text: string;
            pictureId: string | null;
            pictureAlt: string | null;
            isPublic: boolean;
            states: string[];
            homeTypes: string[];
            beginDate: string | null;
            endDate: string | null;
            pictureName: string | null;
        } | {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            kind: "courses";
            /**
             * @description That of its text, which is English if it has no other
             * @enum {string}
             */
            language: "en" | "es";
            /** @description The wording of a `category` that is a code, such as that of a form */
            categoryLabel: string | null;
            /** Format: date-time */
            startsAt: string | null;
            /** Format: date-time */
            endsAt: string | null;
            title: string;
            text: string | null;
            credits: number;
            passPercent: number;
            repeatMonths: number | null;
            sample: boolean;
            certificateTitle: string;
            certificateSigner: string | null;
            states: string[];
            homeTypes: string[];
            beginDate: string | null;
            endDate: string | null;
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
    "published.calendar": {
        parameters: {
            query?: {
                page?: number;
                pageSize?: number;
                /** @description For staff: see only what a visitor sees, or a family of this state and home type */
                as?: string;
                /** @description For a visitor: leave out what is for other states */
                state?: "AL" | "AK" | "AZ" | "AR" | "CA" | "CO" | "CT" | "DE" | "DC" | "FL" | "GA" | "HI" | "ID" | "IL" | "IN" | "IA" | "KS" | "KY" | "LA" | "ME" | "MD" | "MA" | "MI" | "MN" | "MS" | "MO" | "MT" | "NE" | "NV" | "NH" | "NJ" | "NM" | "NY" | "NC" | "ND" | "OH" | "OK" | "OR" | "PA" | "PR" | "RI" | "SC" | "SD" | "TN" | "TX" | "UT" | "VT" | "VA" | "WA" | "WV" | "WI" | "WY";
                /** @description Read it in this language, where it has one */
                language?: "en" | "es";
                kind?: "announcements" | "events" | "slides" | "carousel-documents" | "links" | "newsletters" | "documents" | "forms" | "recognition" | "updates" | "contacts" | "pages" | "help" | "courses";
                category?: string;
                search?: string;
                from?: string;
                to?: string;
                /** @description In which `from` and `to` begin and end */
                timeZone?: string;
                first?: "featured";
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
    "published.event": {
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
    "courses.get": {
        parameters: {
            query?: {
                /** @description For staff: see only what a visitor sees, or a family of this state and home type */
                as?: string;
                /** @description For a visitor: leave out what is for other states */
                state?: "AL" | "AK" | "AZ" | "AR" | "CA" | "CO" | "CT" | "DE" | "DC" | "FL" | "GA" | "HI" | "ID" | "IL" | "IN" | "IA" | "KS" | "KY" | "LA" | "ME" | "MD" | "MA" | "MI" | "MN" | "MS" | "MO" | "MT" | "NE" | "NV" | "NH" | "NJ" | "NM" | "NY" | "NC" | "ND" | "OH" | "OK" | "OR" | "PA" | "PR" | "RI" | "SC" | "SD" | "TN" | "TX" | "UT" | "VT" | "VA" | "WA" | "WV" | "WI" | "WY";
                /** @description Read it in this language, where it has one */
                language?: "en" | "es";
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
                        title: string;
                        credits: number;
                        passPercent: number;
                        sample: boolean;
                        modules: {
                            title: string;
                            text: string;
                            /** @enum {string} */
                            language: "en" | "es";
                            /** Format: uuid */
                            pictureId: string | null;
                            pictureAlt: string | null;
                        }[];
                        questions: {
                            text: string;
                            answers: {
                                text: string;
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
    "content.courses.certificate": {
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
    "content.courses.totals": {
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
                        items: {
                            version: number;
                            attempts: number;
                            passes: number;
                            certificates: number;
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
    "content.upload": {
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
    "published.anyFile": {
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
    "published.formTypes": {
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
    "courses.attempt": {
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
                    courseId: string;
                    /** Format: uuid */
                    memberId: string;
                    version: number;
                    /**
                     * @description In which the quiz was read
                     * @enum {string}
                     */
                    language?: "en" | "es";
                    /** @description The words of the answer chosen for each question, in order */
                    answers: string[];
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
                        /** Format: uuid */
                        courseId: string | null;
                        /** Format: uuid */
                        memberId: string;
                        memberName: string;
                        title: string;
                        version: number;
                        credits: number;
                        passPercent: number;
                        marks: {
                            question: string;
                            chosen: string;
                            correct: boolean;
                            /** @description Only on a pass, like the explanation */
                            rightAnswer: string | null;
                            explanation: string | null;
                        }[];
                        passed: boolean;
                        /**
                         * Format: uuid
                         * @description The attempt that earned the credit: this or an earlier one
                         */
                        passId: string | null;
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
    "courses.result": {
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
                        /** Format: uuid */
                        courseId: string | null;
                        /** Format: uuid */
                        memberId: string;
                        memberName: string;
                        title: string;
                        version: number;
                        credits: number;
                        passPercent: number;
                        marks: {
                            question: string;
                            chosen: string;
                            correct: boolean;
                            /** @description Only on a pass, like the explanation */
                            rightAnswer: string | null;
                            explanation: string | null;
                        }[];
                        passed: boolean;
                        /**
                         * Format: uuid
                         * @description The attempt that earned the credit: this or an earlier one
                         */
                        passId: string | null;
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
    "courses.certificate": {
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
    "courses.learning": {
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
                        people: {
                            /** Format: uuid */
                            id: string;
                            name: string;
                        }[];
                        progress: {
                            /** Format: uuid */
                            courseId: string;
                            /** Format: uuid */
                            memberId: string;
                            /** @description The module that is open. One past the last is the quiz. */
                            step: number;
                        }[];
                        passes: {
                            /** Format: uuid */
                            id: string;
                            /** Format: uuid */
                            courseId: string | null;
                            /** Format: uuid */
                            memberId: string;
                            memberName: string;
                            title: string;
                            credits: number;
                            /** Format: date */
                            date: string;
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
    "courses.keepPlace": {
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
                    courseId: string;
                    /** Format: uuid */
                    memberId: string;
                    /** @description The module that is open. One past the last is the quiz. */
                    step: number;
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
    "published.list": {
        parameters: {
            query?: {
                page?: number;
                pageSize?: number;
                /** @description For staff: see only what a visitor sees, or a family of this state and home type */
                as?: string;
                /** @description For a visitor: leave out what is for other states */
                state?: "AL" | "AK" | "AZ" | "AR" | "CA" | "CO" | "CT" | "DE" | "DC" | "FL" | "GA" | "HI" | "ID" | "IL" | "IN" | "IA" | "KS" | "KY" | "LA" | "ME" | "MD" | "MA" | "MI" | "MN" | "MS" | "MO" | "MT" | "NE" | "NV" | "NH" | "NJ" | "NM" | "NY" | "NC" | "ND" | "OH" | "OK" | "OR" | "PA" | "PR" | "RI" | "SC" | "SD" | "TN" | "TX" | "UT" | "VT" | "VA" | "WA" | "WV" | "WI" | "WY";
                /** @description Read it in this language, where it has one */
                language?: "en" | "es";
                kind?: "announcements" | "events" | "slides" | "carousel-documents" | "links" | "newsletters" | "documents" | "forms" | "recognition" | "updates" | "contacts" | "pages" | "help" | "courses";
                category?: string;
                search?: string;
                from?: string;
                to?: string;
                /** @description In which `from` and `to` begin and end */
                timeZone?: string;
                first?: "featured";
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
                        items: components["schemas"]["Published"][];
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
    "published.get": {
        parameters: {
            query?: {
                /** @description For staff: see only what a visitor sees, or a family of this state and home type */
                as?: string;
                /** @description For a visitor: leave out what is for other states */
                state?: "AL" | "AK" | "AZ" | "AR" | "CA" | "CO" | "CT" | "DE" | "DC" | "FL" | "GA" | "HI" | "ID" | "IL" | "IN" | "IA" | "KS" | "KY" | "LA" | "ME" | "MD" | "MA" | "MI" | "MN" | "MS" | "MO" | "MT" | "NE" | "NV" | "NH" | "NJ" | "NM" | "NY" | "NC" | "ND" | "OH" | "OK" | "OR" | "PA" | "PR" | "RI" | "SC" | "SD" | "TN" | "TX" | "UT" | "VT" | "VA" | "WA" | "WV" | "WI" | "WY";
                /** @description Read it in this language, where it has one */
                language?: "en" | "es";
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
                    "application/json": components["schemas"]["Published"];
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
    "published.file": {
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
}
