import { Command } from 'commander';
/** Each command is imported when it runs, so that none pays for another's libraries. */
export declare function createProgram(): Command;
