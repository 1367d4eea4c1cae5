/** The site's root, which is above the folder that workers are built into. */
export const SITE = new URL("..", location.href);
