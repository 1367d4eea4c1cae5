/** @import { Node } from "../../generated/openquest" */

const [WIDTH, HEIGHT, COLUMN, ROW, LETTERS] = [84, 34, 108, 40, 12];
const DUTIES = {
  lead: "leads",
  assist: "assists",
  collaborate: "collaborates",
  cooperate: "cooperates",
  complement: "complements",
};

/**
 * Each character stands to the right of whom they help, who is level with the middle of them all.
 * @param {Node[]} nodes the lead first
 */
function layOut(nodes) {
  /** @type {Record<string, {x: number, y: number}>} */
  const places = {};
  let rows = 0;
  /**
   * @param {Node} node
   * @param {number} column
   */
  function place({ id }, column) {
    const first = rows;
    const helpers = nodes.filter((each) => each.parent === id);
    for (const helper of helpers) place(helper, column + 1);
    if (helpers.length === 0) rows += 1;
    places[id] = { x: column * COLUMN + 1, y: ((first + rows) / 2) * ROW };
  }
  place(nodes[0], 0);
  return { places, height: rows * ROW };
}

/**
 * @param {Node} node
 * @param {Node[]} nodes
 */
function inWords({ name, duty, parent, also_assists, is_prevented }, nodes) {
  const helped = nodes.filter(({ id }) => id === parent || id === also_assists);
  const whom = helped.map((each) => each.name).join(" and ");
  return `${name} ${DUTIES[duty]}${whom && `, helping ${whom}`}${is_prevented ? " (assist prevented)" : ""}.`;
}

/** @param {string} name */
const short = (name) =>
  [...name].length > LETTERS ? `${[...name].slice(0, LETTERS - 1).join("")}…` : name;

/** @param {{nodes: Node[]}} props who helps whom; the rows beside it say the same in words */
export function Diagram({ nodes }) {
  if (nodes.length < 2) return null;
  const { places, height } = layOut(nodes);
  const isDeep = nodes.some((each) => each.also_assists || places[each.id].x > 2 * COLUMN);
  const left = isDeep ? 0 : -COLUMN / 2;

  /** @param {Node} node */
  function links({ id, duty, parent, also_assists, is_prevented }) {
    const { x, y } = places[id];
    const assist = `team-link team-link-assist ${is_prevented ? "team-prevented" : ""}`;
    const middle = x - (COLUMN - WIDTH) / 2 + 2;
    const [side, far] = [x + WIDTH, x + WIDTH + 26];
    const to = places[also_assists]?.y + 9;
    return (
      <g key={id}>
        {parent && (
          <path
            class={duty === "assist" ? assist : "team-link"}
            d={`M${x} ${y}H${middle}V${places[parent].y}H${places[parent].x + WIDTH}`}
          />
        )}
        {also_assists && (
          <path class={assist} d={`M${side} ${y - 9}C${far} ${y - 9} ${far} ${to} ${side} ${to}`} />
        )}
      </g>
    );
  }

  return (
    <svg
      class="team-diagram"
      viewBox={`${left} 0 ${2 * COLUMN + WIDTH + 2} ${height}`}
      role="img"
      aria-label="Who helps whom"
    >
      <desc>{nodes.map((node) => inWords(node, nodes)).join(" ")}</desc>
      <marker
        id="team-arrow"
        viewBox="0 0 6 6"
        refX="6"
        refY="3"
        orient="auto"
        markerWidth="5"
        markerHeight="5"
      >
        <path d="M0 0L6 3L0 6Z" />
      </marker>
      {nodes.map(links)}
      {nodes.map(({ id, name, duty, is_prevented }) => (
        <g
          key={id}
          class={`team-node team-node-${duty}`}
          transform={`translate(${places[id].x + WIDTH / 2} ${places[id].y})`}
        >
          <rect x={-WIDTH / 2} y={-HEIGHT / 2} width={WIDTH} height={HEIGHT} rx="8" />
          <text y="-2">{short(name)}</text>
          <text y="11">{is_prevented && duty === "assist" ? "prevented" : DUTIES[duty]}</text>
        </g>
      ))}
    </svg>
  );
}
