// An element with these properties and children. A string among the children stays text.
function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function button(id, text, pressed, label = "") {
  const made = element("button", {type: "button", onclick: pressed, title: label}, text);
  if (id) {
    made.id = id;
  }
  if (label) {
    made.setAttribute("aria-label", label);
  }
  return made;
}

function row(...children) {
  return element("div", {className: "row"}, ...children);
}
