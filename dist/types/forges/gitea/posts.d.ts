import type { Post } from '../../gate/forge.js';
import type { Client } from '../api/client.js';
import { type Pull } from './shapes.js';
export type Unranked = Omit<Post, 'isStranger'> & {
    userId?: number;
};
/** The description, then every comment, review and review comment. */
export declare function readPosts(client: Client, pull: Pull): Promise<Unranked[]>;
