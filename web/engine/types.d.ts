import type { Acted, Answer, Problem, Route, View } from "../generated/shared";

export type Args = Record<string, unknown>;
export type Reply<T> = T | { error: Problem };

/** What the worker offers the page. */
export interface Engine {
  start(lock: string): Promise<void>;
  show(request: { route: Route; focus: Args }): Promise<Reply<View>>;
  act(request: {
    route: Route;
    focus: Args;
    action: string;
    args: Args;
    seen: View["seen"];
  }): Promise<Reply<Omit<Acted, "writes">>>;
  ask(
    request: { job: number; route: Route; name: string; args: Args },
    onProgress: (progress: number) => void,
  ): Promise<Reply<Answer>>;
  drop(job: number): void;
  warm(game: string): void;
}
