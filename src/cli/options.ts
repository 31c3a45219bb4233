export interface RepoOptions {
  repo: string;
}

export interface RemoteOptions extends RepoOptions {
  remote?: string;
  branch?: string;
}
