// Plays the band into an offline context, scheduled a moment ahead as the shared screen does.
// `fromEnd` starts that many bars before the piece's end; without `seconds` it plays the whole piece.
async ({ mood, rate, seconds, fromEnd, deadline, hiss, cues = {} }) => {
  const load = (name) =>
    import(new URL(`show/${name}.js`, document.querySelector("[type=module]").src));
  const [{ Band }, { PIECES }, { BAR, barsOf }] = await Promise.all(
    ["band", "pieces", "score"].map(load),
  );
  // The shaker and the brush are noise, which would hide a click and differs from take to take.
  if (!hiss) Math.random = () => 0.5;
  const piece = PIECES[mood];
  const bars = barsOf(piece).length;
  const barSeconds = 240 / piece.tempo;
  const length = seconds ?? Math.ceil((bars + 1) * barSeconds);
  const context = new OfflineAudioContext(1, length * rate, rate);
  const band = new Band(context);
  if (fromEnd) band.places.set(piece, (bars - fromEnd) * BAR);
  band.play(mood);
  const seam = band.take.time + (fromEnd ?? bars) * barSeconds;
  // Its fade takes no time on the page's clock here.
  window.setTimeout = () => {};
  for (let second = 0; second < length; second++) {
    context.suspend(second).then(() => {
      const [method, value] = cues[second] ?? [];
      band[method]?.(value);
      band.schedule(second + 1.1, deadline);
      context.resume();
    });
  }
  const samples = (await context.startRendering()).getChannelData(0);
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([samples]));
  await new Promise((done) => reader.addEventListener("load", done));
  return { seam, sound: reader.result.split(",")[1] };
};
