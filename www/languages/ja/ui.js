/** @type {Translation["ui"]} */
export const ui = {
  close: "閉じる",
  cancel: "キャンセル",
  stop: "停止",
  progress: "進み具合",
  fullStop: "。",
};
