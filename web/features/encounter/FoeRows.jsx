import { remove, set } from "../../app/actions.js";
import { Row } from "../../ui/Row.jsx";
import { Stepper } from "../../ui/Stepper.jsx";
import { CreatureFacts } from "../library/CreatureFacts.jsx";

/**
 * An encounter's lines, each with its count. Stepping below one lot removes the line.
 * @param {object} props
 * @param {import("../../generated/shared").FoeView[]} props.foes
 * @param {import("../../generated/shared").Bounds} props.bounds
 * @param {(id: string) => void} props.onOpen
 */
export function FoeRows({ foes, bounds, onOpen }) {
  return foes.map(({ id, name, count, lot, facts }) => (
    <Row key={id} title={name} detail={<CreatureFacts facts={facts} />} onClick={() => onOpen(id)}>
      <Stepper
        bounds={{ ...bounds, min: lot }}
        step={lot}
        label={`Number of ${name}`}
        isLabelHidden
        value={count}
        onChange={set("setup", "foes", id, "count")}
        onBelow={() => remove("setup", "foes", id)}
      />
    </Row>
  ));
}
