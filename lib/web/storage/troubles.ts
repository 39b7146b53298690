/** What the page says when storage fails it. */

const UNTIL_CLOSED = "Play goes on, but only until you close or reload this " +
  "page: download what you want to keep.";
export const TROUBLES = {
  blocked: `This browser blocks storage. ${UNTIL_CLOSED}`,
  full: `This browser's storage is full. ${UNTIL_CLOSED} ` +
    "To make room, delete something in the trash for good, or clear a draft's History.",
  crowded: "This browser's storage is nearly full. Your draft is saved, but " +
    "what you now take out stays in its History only until you close or " +
    "reload this page. To make room, empty the trash or clear a History.",
  newer: `A newer Parlor stored this, so it is left alone. ${UNTIL_CLOSED}`,
  damaged: "Something that Parlor had stored was damaged. " +
    "It has been set aside, and that part starts afresh.",
};
