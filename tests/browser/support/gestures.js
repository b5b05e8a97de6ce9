/** A real finger, which can rest and slide. */
export async function finger(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const center = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return [{ x: x + width / 2, y: y + height / 2 }];
  };
  return {
    down: async (locator) => send("touchStart", await center(locator)),
    slideTo: async (locator) => send("touchMove", await center(locator)),
    up: () => send("touchEnd", []),
    /** The taps carry their own times, so a busy machine does not part them. */
    async tapTwice(locator, apart = 0.15) {
      const [touchPoints, now] = [await center(locator), Date.now() / 1000];
      for (const timestamp of [now - apart, now]) {
        await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
        await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.03 });
      }
    },
  };
}

/** Turns settings on before the app first loads. */
export async function startWith(app, ...settings) {
  await app.open();
  await app.store(settings.map((setting) => [`ninefold.setting.${setting}`, "on"]));
  await app.page.reload();
}
