import { Component, type ReactNode } from "react";
import { messageOf } from "../../sandbox/message-of";
import { Button } from "../ui/Button";
import { MapLink, NoticePage } from "./Notice";

interface Props {
  /** Going to another address tries again. */
  location: string;
  children: ReactNode;
}

interface State {
  location: string;
  message?: string;
}

/** Shows a way forward, and not a blank window, when a page throws. */
export class CrashBoundary extends Component<Props, State> {
  override state: State = { location: this.props.location };

  static getDerivedStateFromError(error: unknown): Partial<State> {
    return { message: messageOf(error) };
  }

  static getDerivedStateFromProps({ location }: Props, state: State): State | null {
    return location === state.location ? null : { location, message: undefined };
  }

  override render(): ReactNode {
    if (this.state.message === undefined) return this.props.children;
    const actions = (
      <>
        <Button variant="primary" onClick={() => window.location.reload()}>
          Reload
        </Button>
        <MapLink />
      </>
    );
    return (
      <NoticePage title="This page stopped working" actions={actions}>
        The fault is the lab’s, and your saved work is not affected. Reload to try again. The error
        was: <code>{this.state.message}</code>
      </NoticePage>
    );
  }
}
