import type { Detection } from '../report/detection/detect.js';
import type { Claim, Report } from '../report/types.js';
import type { Request } from '../resolve/types.js';
import type { Post } from './forge.js';
/** A post, with how it was read. */
export interface ReadPost extends Detection {
    post: Post;
    parsed: Report;
}
/** Finds what each reply answers. `mayAsk` tells whether a post's author has a say on the pull request. */
export declare class Requests {
    private readonly posts;
    private readonly mayAsk;
    private readonly askOf;
    constructor(posts: readonly ReadPost[], mayAsk: (post: Post) => Promise<boolean>);
    /** Its thread's newest request, else the newest on the pull request. */
    answeredBy({ post }: ReadPost): Promise<Request | undefined>;
    /** For each claim that an edit added, the time of the request for a change that came last before that edit. */
    askedBefore(addedAt: ReadonlyMap<Claim, number>): Promise<Map<Claim, number>>;
    private newest;
}
