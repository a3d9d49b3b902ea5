// Resolves when the page has been laid out and every short animation is over.
(async () => {
  const frame = () => new Promise(requestAnimationFrame);
  await document.fonts.ready;
  await frame();
  await frame();
  const short = document.getAnimations().filter((animation) => {
    const running = animation.playState === "running";
    return running && animation.effect.getComputedTiming().endTime < 3000;
  });
  await Promise.allSettled(short.map((animation) => animation.finished));
})();
