/** Makes a bare repository that borrows the objects, and the shallow boundary, of the git directory `lender`. A signal that ends the run removes it too. */
export declare function createScratch(parent: string, isSha256: boolean, lender?: string): {
    directory: string;
    remove(): void;
};
export declare function shallowCommits(gitDirectory: string): Set<string>;
