import { type Command } from 'commander';
export declare function addAgentCommands(program: Command): void;
