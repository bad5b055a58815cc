import "./styles/tokens.css";
import "./styles/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./App";
import { startOffline } from "./offline/offline";

const root = document.getElementById("root");
if (!root) throw new Error("index.html has no #root element.");

startOffline();
createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
