import { Button } from "../../ui/Button.jsx";
import { Figures } from "../../ui/Figures.jsx";
import { Notice } from "../../ui/Notice.jsx";
import { Stepper } from "../../ui/Stepper.jsx";

/**
 * A pool that opens to its working, and that the GM can overrule.
 * @param {object} props
 * @param {import("../../generated/relics").PoolView} props.pool
 * @param {number | null} props.ruled
 * @param {import("../../generated/shared").Bounds} props.bounds
 * @param {(dice: number | string | null) => unknown} props.onChange
 */
export function PoolField({ pool, ruled, bounds, onChange }) {
  const isRuled = ruled !== null;
  return (
    <>
      {pool.warning && <Notice isWarning>{pool.warning}</Notice>}
      <div class="line relics-pool">
        <div class="grow">
          <Figures figures={[pool.figure]} />
        </div>
        {!pool.warning && (
          <Button kind="quiet" onClick={() => onChange(isRuled ? null : pool.dice)}>
            {isRuled ? "Use ranks" : "Set dice"}
          </Button>
        )}
      </div>
      {(isRuled || pool.warning) && (
        <Stepper bounds={bounds} value={pool.dice} onChange={onChange} />
      )}
    </>
  );
}
