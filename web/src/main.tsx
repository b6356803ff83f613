import { render } from "preact";
import { readLink } from "./model/link";
import { Page } from "./page";

void readLink(location.hash).then((opened) => {
  render(<Page opened={opened} />, document.body);
});
