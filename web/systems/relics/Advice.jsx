import { Notice } from "../../ui/Notice.jsx";

/** @param {{lines: string[]}} props */
export const Advice = ({ lines }) => (
  <>
    {lines.map((line) => (
      <Notice key={line}>{line}</Notice>
    ))}
  </>
);
