import { Component, type ReactNode } from "react";
import { messageOf } from "../../sandbox/message-of";
import parts from "./parts.module.css";

interface Props {
  /** When this changes, the preview is tried again. */
  showing: object;
  children: ReactNode;
}

interface State {
  showing?: object;
  failure?: string;
}

/** A half-written lesson must not take down the editor that it is to be mended in. */
export class PreviewBoundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { failure: messageOf(error) };
  }

  static getDerivedStateFromProps({ showing }: Props, state: State): State | null {
    return showing === state.showing ? null : { showing, failure: undefined };
  }

  override render(): ReactNode {
    const { failure } = this.state;
    if (failure === undefined) return this.props.children;
    return (
      <p role="alert" className={parts.empty}>
        This page cannot be shown. {failure}
      </p>
    );
  }
}
