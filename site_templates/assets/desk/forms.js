// The dialog in which any order is written or edited.

import { button, h } from "../dom.js";
import { form, prose } from "./controls.js";
import { fieldControl, titleOf } from "./fields.js";

/** @import { Form } from "./campaign.js" */
/** @import { Menu } from "./menu.js" */
/** @import { Order } from "./sheet.js" */

/** @param {Form} kind @param {Menu} menu @param {Order} order @param {(order: Order) => void} onDone */
export function editOrder(kind, menu, order, onDone) {
  const parts = kind.fields.map((field) => ({
    field,
    isUsual: field.required || !field.shared || field.name in order,
    ...fieldControl(
      field,
      order[field.name],
      menu.suggestions(kind.verb, field.name),
      field.default,
    ),
  }));
  const [usual, more] = [true, false].map((which) =>
    parts.filter((part) => part.isUsual === which).map((part) => part.element),
  );
  const done = () => {
    // A field that this form does not know is kept, for the check to judge.
    const written = { [kind.verb]: "", ...order };
    for (const { field, value } of parts) {
      const given = value();
      if (given) written[field.name] = given;
      else delete written[field.name];
    }
    dialog.close();
    onDone(written);
  };
  const fields = form(
    "Save the order",
    done,
    h("h2", {}, titleOf(kind.verb)),
    h("p", {}, prose(kind.about)),
    usual,
    more.length > 0 && h("details", {}, h("summary", {}, "More options"), more),
  );
  fields.lastElementChild?.append(button("Cancel", () => dialog.close()));
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { "aria-label": titleOf(kind.verb), onclose: () => dialog.remove() },
    fields,
  );
  document.body.append(dialog);
  dialog.showModal();
}
