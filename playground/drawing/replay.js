// The lessons have drawn every frame already. This only chooses which one to show.
const [slider, backButton, playButton, nextButton] =
  ["slider", "back", "play", "next"].map((id) => document.getElementById(id));
const seconds = document.querySelector("main").dataset.seconds;
const last = Number(slider.max);
let timer = null;

function show(wanted) {
  slider.value = wanted; // The slider keeps it within range.
  for (const part of document.querySelectorAll("[data-frame]")) {
    part.style.display = part.dataset.frame === slider.value ? "" : "none";
  }
  const focused = document.activeElement;
  backButton.disabled = slider.valueAsNumber === 0;
  nextButton.disabled = slider.valueAsNumber === last;
  if (focused.disabled) playButton.focus(); // A disabled button would swallow the keys.
}

function pause() {
  clearInterval(timer);
  timer = null;
  playButton.textContent = "Play";
}

function step(by) {
  pause();
  show(slider.valueAsNumber + by);
}

function playOrPause() {
  if (timer !== null) return pause();
  if (slider.valueAsNumber === last) show(0);
  playButton.textContent = "Pause";
  timer = setInterval(() => {
    show(slider.valueAsNumber + 1);
    if (slider.valueAsNumber === last) pause();
  }, 1000 * seconds);
}

const keys = { ArrowLeft: () => step(-1), ArrowRight: () => step(1), " ": playOrPause };
document.onkeydown = document.onkeyup = (event) => {
  if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault(); // Or the control that has the focus would act as well.
  if (event.type === "keydown") keys[event.key]();
};
backButton.onclick = () => step(-1);
nextButton.onclick = () => step(1);
playButton.onclick = playOrPause;
slider.oninput = () => step(0);
show(0);
