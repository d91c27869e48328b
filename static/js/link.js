// Passes a link on from a page without a table: by the share sheet, else by the clipboard.
document.addEventListener("click", async (event) => {
  const button = event.target.closest("[data-link]");
  if (!button) return;
  const { link: url, text, copied } = button.dataset;
  try {
    if (navigator.share) return await navigator.share({ url, text });
    await navigator.clipboard.writeText(text ? `${text}\n${url}` : url);
    button.nextElementSibling.textContent = copied;
  } catch (error) {
    if (error.name !== "AbortError") document.querySelector(".link-field input").select();
  }
});
