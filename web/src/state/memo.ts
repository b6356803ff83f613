// Skips needless renders. preact/compat has this too, but importing it changes how events work.
import { Component, h, type ComponentClass, type FunctionComponent } from "preact";

/** A component that renders again only when a prop, its own state or its context changes. */
export function memo<Props extends object>(view: FunctionComponent<Props>): ComponentClass<Props> {
  return class extends Component<Props> {
    override shouldComponentUpdate(next: Props) {
      const names = Object.keys({ ...this.props, ...next }) as (keyof Props)[];
      return names.some((name) => next[name] !== (this.props as Props)[name]);
    }

    render() {
      return h(view, this.props as Props);
    }
  };
}
