// Sheets and the menu are popovers. Where a browser has none, the class "open" stands in.
const isNative = "showPopover" in HTMLElement.prototype;

export const openSheets = (within = document) => [
  ...within.querySelectorAll(isNative ? ":popover-open" : "[popover].open"),
];

export function setOpen(sheet, isOpen) {
  if (openSheets().includes(sheet) === isOpen) return;
  if (!isNative) sheet.classList.toggle("open", isOpen);
  else if (isOpen) sheet.showPopover();
  else sheet.hidePopover();
}

export function closeSheetAround(element) {
  const sheet = element.closest("[popover]");
  if (sheet) setOpen(sheet, false);
}

function closeAllBut(kept) {
  for (const sheet of openSheets()) if (sheet !== kept) setOpen(sheet, false);
}

export function watchSheets() {
  if (isNative) return;
  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[popovertarget]");
    const sheet = button && document.getElementById(button.getAttribute("popovertarget"));
    closeAllBut(sheet ?? target.closest("[popover]"));
    if (!sheet) return;
    setOpen(sheet, !sheet.matches(".open"));
    sheet.querySelector("a, button")?.focus({ preventScroll: true });
  });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && closeAllBut());
}
