/** @type {Translation["hand"]} */
export const hand = {
  hand: "あなたの手札",
  exchange: "交換",
  held: "残す",
  drawn: "新",
  best: "最善",
  wild: "ワイルド",
  faceDown: "伏せたカード",
};
