// Plays the built site in a frame and reports how it went, so that a browser needs no driver.

const frame = document.querySelector("iframe");

async function find(selector, pattern = /(?:)/) {
  for (let tries = 0; tries < 600; tries++) {
    const found = frame.contentDocument?.querySelector(selector);
    if (found && pattern.test(found.textContent)) return found;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  throw new Error(
    `no ${selector} matching ${pattern} in: ${frame.contentDocument?.body.textContent}`,
  );
}

async function play() {
  frame.src = "/#play?cards=Ks+Kh+4c+7h+9d+Kd+4s&rules=ace-low";
  for (const place of [2, 3]) (await find(`.slot:nth-child(${place}) button`)).click();
  (await find(".main-button")).click();
  const rank = (await find(".rank.final", /Full house|フルハウス/)).textContent;
  const width = (await find(".slot")).offsetWidth;
  if (width < 120 || width > 200) throw new Error(`a card is ${width} px wide`);

  // Each is left before the full module has come, which must not stop it from opening later.
  for (const screen of ["deck", "table", "janken"]) {
    frame.contentWindow.location.hash = screen;
    await new Promise((resolve) => setTimeout(resolve));
  }
  await find(".arena");
  frame.contentWindow.location.hash = "trainer/card";
  await find(".strategy", /99\.5439/);
  frame.contentWindow.location.hash = "table";
  (await find(".actions button")).click();
  await find(".result");
  await playRoom();
  await learn();
  return rank;
}

async function playRoom() {
  (await find(".friends-button")).click();
  (await find(".name-form .field input")).value = "Ann";
  (await find(".name-form .solid")).click();
  await find(".qr");
  (await find(".people li:last-child .button")).click();
  (await find(".gathering .main-button:enabled")).click();
  const { offsetHeight } = await find(".friends .felt");
  if (offsetHeight < 400) throw new Error(`the room's felt is ${offsetHeight} px high`);
  for (;;) {
    const main = await find(".main-button:not([hidden])");
    if (frame.contentDocument.querySelector(".result")) return;
    main.click();
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

async function learn() {
  const open = (fragment) => {
    frame.contentWindow.location.hash = fragment;
  };
  open("learn/first");
  await find(".callout");
  (await find(".main-button")).click();
  const { offsetWidth } = await find(".pick");
  if (offsetWidth < 300) throw new Error(`a lesson's hand is ${offsetWidth} px wide`);
  (await find(".pick:last-child")).click();
  (await find(".callout .term")).click();
  await find(".definition");
  open("circuit");
  await find(".rungs");
  (await find(".main-button")).click();
  await find(".caption", /Pull up a chair|まあ座りなさい/);
  open("puzzles");
  await find(".title small");
  (await find(".main-button")).click();
  await find(".ranges");
  open("study/charts");
  await find(".chart-frame");

  open("study/hands");
  const box = await find(".imported textarea");
  box.value = await (await fetch("engines/evening.html")).text();
  box.dispatchEvent(new Event("input"));
  await find(".hand-list td:last-child", /^[1-9]/);
}

const result = await play().then(
  (rank) => `ok: ${rank}`,
  (error) => `failed: ${error.message}`,
);
const port = new URLSearchParams(location.search).get("report");
await fetch(`http://127.0.0.1:${port}/`, { method: "POST", mode: "no-cors", body: result });
