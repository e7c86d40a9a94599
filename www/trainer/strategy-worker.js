// Works out a strategy card off the main thread. It posts numbers for progress, then the card.

addEventListener("message", async ({ data: machine }) => {
  try {
    // Imported here, because a message that arrives while a module is still loading is lost.
    const { engine } = await import("../full-engine.js");
    postMessage(engine.InternalTrainerTools.strategy(machine, (done) => postMessage(done)));
  } catch (error) {
    reportError(error);
  }
});
