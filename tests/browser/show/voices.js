// Stands in for the browser's speech. The test ends each sentence, with `endSpeech()`.
window.spoken = [];
window.voices = [
  { name: "Cloud", lang: "en-GB", localService: false, default: true },
  { name: "Anna", lang: "de-DE", localService: true },
  { name: "Local", lang: "en_US", localService: true },
];
window.SpeechSynthesisUtterance = class extends EventTarget {
  constructor(text) {
    super();
    this.text = text;
  }
};
window.endSpeech = () => {
  const { speaking } = speechSynthesis;
  speechSynthesis.speaking = null;
  speaking?.dispatchEvent(new Event("end"));
};
Object.defineProperty(window, "speechSynthesis", {
  value: {
    speaking: null,
    getVoices: () => voices,
    cancel: endSpeech,
    speak(utterance) {
      spoken.push([utterance.voice.name, utterance.text]);
      this.speaking = utterance;
      queueMicrotask(() => utterance.dispatchEvent(new Event("start")));
    },
  },
});
