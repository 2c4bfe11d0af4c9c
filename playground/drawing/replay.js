// The lessons have drawn every frame already. This only chooses which one to show.
const slider = document.getElementById("slider");
const playButton = document.getElementById("play");
const seconds = document.querySelector("main").dataset.seconds;
const last = Number(slider.max);
let timer = null;

function show(wanted) {
  slider.value = wanted; // The slider keeps it within range.
  for (const group of document.querySelectorAll("[data-frame]")) {
    const isShown = group.dataset.frame === slider.value;
    group.setAttribute("display", isShown ? "inline" : "none");
  }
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
document.getElementById("back").onclick = () => step(-1);
document.getElementById("next").onclick = () => step(1);
playButton.onclick = playOrPause;
slider.oninput = () => step(0);
show(0);
