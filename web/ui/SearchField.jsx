import { Search } from "lucide-preact";

/** @param {{label: string, value: string, onChange: (text: string) => unknown}} props */
export function SearchField({ label, value, onChange }) {
  return (
    <label class="search">
      <Search size={18} />
      <input
        type="search"
        class="input"
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
