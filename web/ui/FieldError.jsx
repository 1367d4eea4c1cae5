/** @param {{id: string, message: string}} props */
export function FieldError({ id, message }) {
  return message ? (
    <p id={id} class="field-error" role="alert">
      {message}
    </p>
  ) : null;
}

/**
 * The attributes that tie an input to its message.
 * @param {string} id
 * @param {string} message
 */
export const describedBy = (id, message) =>
  message ? { "aria-invalid": true, "aria-describedby": id } : {};
