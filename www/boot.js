// Starts the game, or says why it cannot. A classic script, since file:// refuses modules.

{
  const PATIENCE_MS = 8000;

  // These are for when nothing else loads, languages/ included. Any other language gets English.
  const english = {
    checkoutOnDisk:
      "Browsers cannot run the game straight from this folder. Run “npm start” in it, and open the address that it prints.",
    siteOnDisk: "This page needs a web server. To play from this folder, open the one-file game:",
    unbuilt:
      "The game has not been built yet. Run “npm start” or “wasm-pack build” in its folder, then reload.",
    slow: "This is taking longer than it should. Check your connection.",
    failed:
      "The game could not start. Check your connection. It needs a recent browser with WebAssembly turned on.",
    retry: "Retry",
  };
  /** @type {Record<string, typeof english>} */
  const languages = {
    en: english,
    ja: {
      checkoutOnDisk:
        "このフォルダーから直接開くことはできません。フォルダー内で「npm start」を実行し、表示されたアドレスを開いてください。",
      siteOnDisk:
        "このページにはウェブサーバーが必要です。このフォルダーから遊ぶには、1ファイル版を開いてください。",
      unbuilt:
        "ゲームがまだビルドされていません。フォルダー内で「npm start」か「wasm-pack build」を実行してから、再読み込みしてください。",
      slow: "読み込みに時間がかかっています。接続を確認してください。",
      failed:
        "ゲームを開始できませんでした。接続を確認してください。WebAssembly が使える新しいブラウザーが必要です。",
      retry: "再試行",
    },
  };
  const lang = Object.keys(languages).find((tag) => navigator.language.startsWith(tag)) ?? "en";
  const words = languages[lang];

  /** @type {(tag: string, properties: object) => HTMLElement} */
  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

  const splash = /** @type {HTMLElement} */ (document.querySelector(".splash"));
  const title = [...splash.children];
  /** @param {HTMLElement[]} parts */
  const show = (...parts) => splash.replaceChildren(...title, ...parts);

  /** @param {string} textContent */
  const message = (textContent) => {
    const paragraph = element("p", { lang, textContent });
    paragraph.setAttribute("role", "alert");
    return paragraph;
  };
  const spinner = element("div", { className: "spinner" });
  const retry = element("button", {
    lang,
    className: "button solid",
    textContent: words.retry,
    onclick: () => location.reload(),
  });

  const start = async () => {
    show(spinner);
    const timer = setTimeout(() => show(spinner, message(words.slow), retry), PATIENCE_MS);
    try {
      const main = await import("./main.js");
      await main.start();
    } catch (error) {
      const { cause, message: detail } = /** @type {Error} */ (error);
      const explanation = cause === "unbuilt" ? words.unbuilt : words.failed;
      show(message(explanation), element("small", { textContent: detail }), retry);
    }
    clearTimeout(timer);
  };

  // The one-file game has this script inside it, and runs from anywhere.
  const needsServer = document.querySelector("script[src$='boot.js']");
  if (location.protocol !== "file:" || !needsServer) {
    start();
  } else if (document.querySelector("link[rel=manifest]")) {
    const href = `draw-poker.html${location.hash}`;
    show(message(words.siteOnDisk), element("a", { href, textContent: "draw-poker.html" }));
  } else {
    show(message(words.checkoutOnDisk));
  }
}
