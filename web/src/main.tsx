import { render } from "preact";
import { Page } from "./page";
import { recall } from "./state/history";

void recall().then((opened) => {
  render(<Page opened={opened} />, document.body);
});
