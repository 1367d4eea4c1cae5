/** @param {import("../../generated/shared").RunView} run whether it still takes moves */
export const isGoing = (run) => !run.outcome && !run.is_finished;
