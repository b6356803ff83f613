// What the form's controls share, and how an error leads to one.
import type { Field } from "../model/setup";

export function fieldId(field: Field): string {
  return `field-${field}`;
}

/** A control's attributes. Dice are not prose, so browsers must leave them as typed. */
export function attributesOf(field: Field, blamed: Field | null) {
  const isBlamed = blamed === field;
  return {
    id: fieldId(field),
    "aria-invalid": isBlamed,
    "aria-describedby": isBlamed ? "problem" : undefined,
    spellcheck: false,
    autocapitalize: "off",
    autocomplete: "off",
  } as const;
}

/** Focuses a control, and selects from `start` to `end` of its text if they are given. */
export function goTo(field: Field, start?: number, end?: number): void {
  const control = document.getElementById(fieldId(field));
  control?.closest("details")?.setAttribute("open", "");
  const hasText = control instanceof HTMLTextAreaElement || control instanceof HTMLInputElement;
  if (!hasText || start === undefined || end === undefined) {
    control?.focus();
    return;
  }
  control.setSelectionRange(start, start); // focusing scrolls to a caret, but not to a selection
  control.focus();
  control.setSelectionRange(start, end);
}
