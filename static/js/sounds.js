// Quiet sounds and a short vibration, for players who have switched them on. No file is loaded.
const isOn = document.documentElement.matches(".sounds");
const BUZZ = { card: 8, deal: 12, refused: [20, 50, 20], won: [30, 60, 30, 60, 90] };
let audio;

function fadeOut(source, start, seconds, volume) {
  const gain = new GainNode(audio, { gain: 0 });
  gain.gain.setValueAtTime(volume, start);
  gain.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  source.connect(gain).connect(audio.destination);
}

function chime(frequency, after = 0, seconds = 0.7) {
  const [tone, start] = [new OscillatorNode(audio, { frequency }), audio.currentTime + after];
  fadeOut(tone, start, seconds, 0.06);
  tone.start(start);
  tone.stop(start + seconds);
}

// Card on cloth is a breath of filtered noise.
function brush(frequency, seconds) {
  const buffer = audio.createBuffer(1, audio.sampleRate * seconds, audio.sampleRate);
  buffer.copyToChannel(
    buffer.getChannelData(0).map(() => Math.random() * 2 - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency });
  fadeOut(noise.connect(filter), audio.currentTime, seconds, 0.25);
  noise.start();
}

const SOUNDS = {
  card: () => brush(2400, 0.09),
  deal: () => brush(1300, 0.2),
  refused: () => chime(196, 0, 0.25),
  won: () => [523, 659, 784, 1047].map((pitch, note) => chime(pitch, note * 0.13)),
};

export function sound(name) {
  if (!isOn) return;
  navigator.vibrate?.(BUZZ[name]);
  if (!window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume();
  SOUNDS[name]();
}
