/** Something to download. `revision` is its SHA-256, and `bytes` is about its gzipped size. */
export interface Piece {
  url: string;
  revision: string;
  bytes: number;
}

/** A file of the site. A large one comes as gzipped `parts`, joined into a file of `type`. */
export interface OfflineFile extends Piece {
  parts?: Piece[];
  type?: string;
}

export interface Download {
  state: "checking" | "downloading" | "stalled" | "ready" | "unavailable";
  loaded: number;
  total: number;
}

/** What the service worker tells every open page. */
export interface Report {
  build: string;
  download: Partial<Download>;
}

/** What a page asks of a service worker. */
export type Command = { type: "check"; build: string } | { type: "activate" };
