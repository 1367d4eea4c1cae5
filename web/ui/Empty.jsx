/** @param {{title: string, text?: string, children?: import("preact").ComponentChildren}} props */
export function Empty({ title, text, children }) {
  return (
    <div class="empty">
      <p class="empty-title">{title}</p>
      {text && <p class="muted">{text}</p>}
      {children}
    </div>
  );
}
