// Saves each setting as it is chosen, and takes the new look from the page that comes back.
const form = document.getElementById("settings");
const failure = document.getElementById("saving");
let queue = Promise.resolve();

async function save(body) {
  const answer = await fetch(form.action, { method: "POST", body });
  if (!answer.ok) throw new Error(answer.statusText);
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  document.documentElement.className = `${page.documentElement.className} scripted`;
  document.querySelector(".sprite").replaceWith(page.querySelector(".sprite"));
  for (const field of form.querySelectorAll("[type=radio], [type=checkbox]"))
    if (field.name === body.get("only"))
      field.defaultChecked = body.getAll(field.name).includes(field.value);
  failure.hidden = true;
}

function showFailure() {
  form.reset();
  failure.hidden = false;
}

form.addEventListener("change", ({ target }) => {
  const body = new URLSearchParams(new FormData(form));
  body.set("only", target.name);
  queue = queue.then(() => save(body)).catch(showFailure);
});
