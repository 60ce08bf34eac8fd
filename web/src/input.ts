// Keys, the mouse, fingers, controllers, and the text box that brings up a phone's keyboard.

import type { Phase, Program, Tell, TextBox } from "./program.ts";

/** Reloading, zooming, pasting, tabs and the like stay the browser's. */
function isTheBrowsers(key: KeyboardEvent): boolean {
  const hasControl = key.ctrlKey || key.metaKey;
  return /^F\d+$/.test(key.key) || (hasControl && /^([vrltwq0-9+=-]|Tab|PageUp|PageDown)$/i.test(key.key));
}

function listenToKeys(tell: Tell): void {
  addEventListener("keydown", (key) => {
    if (key.target instanceof HTMLInputElement || isTheBrowsers(key)) return;
    key.preventDefault();
    tell((to) => to.onKey(key, true));
  });
  addEventListener("keyup", (key) => tell((to) => to.onKey(key, false)));
}

function listenToPointers(canvas: HTMLCanvasElement, tell: Tell): void {
  const onPointer = (phase: Phase) => (event: PointerEvent) => {
    if (phase === 1) canvas.setPointerCapture(event.pointerId);
    const box = canvas.getBoundingClientRect();
    const x = (event.clientX - box.x) / box.width;
    const y = (event.clientY - box.y) / box.height;
    tell((to) => {
      if (event.pointerType === "mouse")
        to.onMouse(phase, event.button, Math.floor(x * canvas.width), Math.floor(y * canvas.height));
      else to.onFinger(phase, event.pointerId | 0, x, y, event.timeStamp);
      // A browser lets sound begin only in answer to the user.
      if (phase === -1) to.SDL2?.audioContext?.resume();
    });
  };
  canvas.addEventListener("pointerdown", onPointer(1));
  canvas.addEventListener("pointermove", onPointer(0));
  canvas.addEventListener("pointerup", onPointer(-1));
  canvas.addEventListener("pointercancel", () => tell((to) => to.onFocusLost()));
  // What follows a tap would take the focus from a text box that the tap has just opened.
  for (const name of ["touchend", "contextmenu"]) {
    canvas.addEventListener(name, (event) => event.cancelable && event.preventDefault());
  }
  canvas.addEventListener("mousedown", (event) => {
    event.preventDefault();
    focus();
  });

  // A touchpad sends many small turns where a wheel sends one notch.
  const notch = 60;
  let turned = 0;
  canvas.addEventListener("wheel", (event) => {
    if (event.ctrlKey) return;
    turned -= event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : Math.sign(event.deltaY) * notch;
    if (Math.abs(turned) < notch) return;
    tell((to) => to.onWheel(Math.sign(turned)));
    turned = 0;
  });
}

function listenToControllers(program: Program, tell: Tell): void {
  let isPolling = false;
  const poll = () => {
    if (program.pollControllers()) tell();
    isPolling = navigator.getGamepads().some((pad) => pad !== null);
    if (isPolling) requestAnimationFrame(poll);
  };
  addEventListener("gamepadconnected", () => {
    if (!isPolling) requestAnimationFrame(poll);
    isPolling = true;
  });
}

export function listen(canvas: HTMLCanvasElement, program: Program, tell: Tell): void {
  listenToKeys(tell);
  listenToPointers(canvas, tell);
  listenToControllers(program, tell);
  addEventListener("blur", () => tell((to) => to.onFocusLost()));
  document.addEventListener("visibilitychange", () => tell((to) => document.hidden && to.onFocusLost()));
}

/** Lays a real input over the program's text field, since only that has an input method and a phone's keyboard. */
export function textBoxOn(canvas: HTMLCanvasElement, input: HTMLInputElement, tell: Tell) {
  let isComposing = false;
  const send = () => tell((to) => to.onText(input.value));
  input.addEventListener("compositionstart", () => {
    isComposing = true;
  });
  input.addEventListener("compositionend", () => {
    isComposing = false;
    send();
  });
  input.addEventListener("input", send);
  input.addEventListener("keydown", (key) => {
    // Safari has ended the composition by the time of the Enter that ends it, and tells only by this code.
    const composingCode = 229;
    if (key.isComposing || key.keyCode === composingCode || key.repeat || !["Enter", "Escape"].includes(key.key))
      return;
    key.stopPropagation();
    tell((to) => to.endTyping(key.key === "Enter"));
  });

  return (box: TextBox | null): void => {
    const isNew = input.hidden;
    input.hidden = box === null;
    if (!box) {
      input.blur();
      return;
    }
    const { x, y, width } = canvas.getBoundingClientRect();
    const px = (length: number, from = 0) => `${from + (length * width) / canvas.width}px`;
    const place = { left: px(box.x, x), top: px(box.y, y), width: px(box.width), height: px(box.height) };
    Object.assign(input.style, place, { color: box.ink, background: box.paper });
    if (!isComposing && input.value !== box.text) input.value = box.text;
    if (!isNew) return;
    input.focus({ preventScroll: true });
    input.select();
  };
}
