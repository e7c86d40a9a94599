import { translated } from "../ui/i18n.js";

export const text = translated(
  {
    about: "Settings and all progress go into one file, to keep or to take to another browser.",
    exportAll: "Export",
    importAll: "Import",
    tooBig: "That file is over 5 MB, which no export is. Nothing was changed.",
    notUnicode: "That file is not Unicode text. Save it as UTF-8 and try again.",
    notASave: "That is not a Draw Poker export, or it has been cut short. Nothing was changed.",
    nothing: "That file has nothing that can be imported.",
    noRoom: "This browser's storage is blocked or full. Nothing was changed.",
    /** @type {(names: string[]) => string} */
    replaces: (names) => `This replaces what is saved here for: ${names.join(", ")}.`,
    /** @type {(name: string, newer: boolean) => string} */
    leftOut: (name, newer) =>
      `${name} is ${newer ? "from a newer version" : "damaged"} in the file, and is left out.`,
    setAside: "These saves could not be read, and were set aside. A newer version may read them.",
    /** @type {(name: string) => string} */
    download: (name) => `Download the ${name} save`,
    erase: "Erase all progress",
    eraseWarning:
      "Every screen starts afresh, and saved pay tables and set-aside saves go too. This cannot be undone.",
  },
  {
    about:
      "設定とすべての進行状況を1つのファイルにします。保管したり、別のブラウザーに移したりできます。",
    exportAll: "書き出す",
    importAll: "読み込む",
    tooBig: "5 MBを超えるファイルは読み込めません。何も変更していません。",
    notUnicode: "Unicode のテキストではありません。UTF-8 で保存し直してください。",
    notASave: "ドローポーカーの保存ファイルではないか、途中で切れています。何も変更していません。",
    nothing: "読み込めるデータがありません。",
    noRoom: "ブラウザーの保存領域が使えないか、いっぱいです。何も変更していません。",
    replaces: (names) => `次の保存データを置き換えます：${names.join("、")}。`,
    leftOut: (name, newer) =>
      `「${name}」は${newer ? "新しいバージョンのデータの" : "壊れている"}ため、読み込みません。`,
    setAside: "読み込めずに退避したデータです。新しいバージョンなら読める場合があります。",
    download: (name) => `「${name}」のデータをダウンロード`,
    erase: "進行状況をすべて消去",
    eraseWarning:
      "すべての画面が最初からになり、保存した配当表と退避したデータも消えます。元には戻せません。",
  },
);
