import { translated } from "./i18n.js";

export const text = translated("ui", {
  close: "Close",
  cancel: "Cancel",
  stop: "Stop",
  progress: "Progress",
  fullStop: ".",
});
