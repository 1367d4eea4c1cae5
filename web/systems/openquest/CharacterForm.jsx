import { useState } from "preact/hooks";
import { append, remove, set } from "../../app/actions.js";
import { EntryField } from "../../ui/EntryField.jsx";
import { ValueInput } from "./ValueInput.jsx";

/** @import { Character, PartyForm } from "../../generated/openquest" */

const SHOWN = 3;

/** @param {Character} character */
export function characterLine({ skills }) {
  const first = skills.slice(0, SHOWN).map(({ skill, value }) => `${skill} ${value}`);
  if (skills.length > SHOWN) first.push(`${skills.length - SHOWN} more`);
  return first.join(", ") || "No skills yet";
}

/**
 * @param {string} one
 * @param {string} other
 */
const isSame = (one, other) => one.toLowerCase() === other.toLowerCase();

/** @param {{sheet: Character, form: PartyForm}} props */
export function CharacterForm({ sheet: { id, skills }, form }) {
  const [added, setAdded] = useState("");
  const isNew = added && ![...form.skills, ...form.attributes].some((each) => isSame(each, added));

  /** @param {string} skill */
  const line = (skill) => {
    const at = skills.findIndex((each) => isSame(each.skill, skill));
    /** @param {string} value */
    const change = (value) => {
      if (at < 0) return value.trim() ? append(["members", id, "skills"], { skill, value }) : null;
      if (!value.trim()) return remove("members", id, "skills", at);
      return set("members", id, "skills", at, "value")(value);
    };
    return (
      <div key={skill} class="skill-line">
        <span class="grow">{skill}</span>
        <ValueInput
          label={skill}
          value={skills[at]?.value ?? null}
          isScore={form.attributes.includes(skill)}
          onChange={change}
        />
      </div>
    );
  };

  const isAdded = (/** @type {string} */ skill) => isSame(skill, added);
  return (
    <>
      <p class="small muted">
        Fill in only what you need. With none, a character has each test's typical skill.
      </p>
      <h3>Skills</h3>
      <div class="skill-lines">{form.skills.filter((each) => !isAdded(each)).map(line)}</div>
      <EntryField label="Another skill" button="Add" onSubmit={(name) => setAdded(name.trim())} />
      {(isNew ? [added] : form.skills.filter(isAdded)).map(line)}
      <h3>Attributes</h3>
      <div class="skill-lines">{form.attributes.map(line)}</div>
    </>
  );
}
