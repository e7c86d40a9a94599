// Starts the game, or says why it cannot. A classic script, since file:// refuses modules.

{
  const failures = {
    file: {
      en: "Browsers cannot run the game straight from this folder. Run “npm start” in it, and open the address that it prints.",
      ja: "このフォルダーから直接開くことはできません。フォルダー内で「npm start」を実行し、表示されたアドレスを開いてください。",
    },
    unbuilt: {
      en: "The game has not been built yet. Run “npm start” or “wasm-pack build” in its folder, then reload.",
      ja: "ゲームがまだビルドされていません。フォルダー内で「npm start」か「wasm-pack build」を実行してから、再読み込みしてください。",
    },
    other: {
      en: "The game could not start. Check your connection and reload. It needs a recent browser with WebAssembly turned on.",
      ja: "ゲームを開始できませんでした。接続を確認して再読み込みしてください。WebAssembly が使える新しいブラウザーが必要です。",
    },
  };

  /**
   * @param {keyof typeof failures} kind
   * @param {string} [detail]
   */
  const explain = (kind, detail) => {
    const language = navigator.language.startsWith("ja") ? "ja" : "en";
    const message = document.createElement("p");
    message.lang = language;
    message.setAttribute("role", "alert");
    message.textContent = failures[kind][language];
    const cause = document.createElement("small");
    cause.textContent = detail ?? "";
    document.querySelector(".splash")?.append(message, cause);
  };

  if (location.protocol === "file:") {
    explain("file");
  } else {
    import("./main.js").catch((error) => {
      explain(error.cause === "unbuilt" ? "unbuilt" : "other", error.message);
    });
  }
}
