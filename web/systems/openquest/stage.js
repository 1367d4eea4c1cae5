// A prepared test and a run share their screens, and differ only in these.

import { useJob } from "../../app/useJob.js";
import { isGoing } from "../../features/run/isGoing.js";

/** @typedef {import("../../generated/shared").RunView | undefined} Run absent on a scene's screen */

/**
 * @param {import("../../generated/openquest").SkillView} test
 * @param {Run} run
 */
export const canChange = (test, run) => !test.is_locked && (!run || isGoing(run));

/**
 * @param {string} name a scene's job, whose twin for a run starts with `run_`
 * @param {Run} run
 * @param {import("../../engine/types.js").Args | null} [args]
 */
export const useTestJob = (name, run, args = {}) => useJob(run ? `run_${name}` : name, args);
