import type { ReactNode } from "react";
import { Route, Router, Switch, useLocation } from "wouter";
import { useHashLocation } from "wouter/use-hash-location";
import { CourseRoutes } from "./course/CourseRoutes";
import { loadSiteCourse } from "./course/site-course";
import { useAppearance } from "./settings/use-appearance";
import { CrashBoundary } from "./shell/CrashBoundary";
import { PendingPage } from "./shell/Notice";
import { SITE_PAGES, type SitePage } from "./shell/pages";
import { useLoaded } from "./ui/use-loaded";

export function App(): ReactNode {
  useAppearance();
  return (
    <Router hook={useHashLocation}>
      <Pages />
    </Router>
  );
}

function Pages(): ReactNode {
  const [location] = useLocation();
  return (
    <CrashBoundary location={location}>
      <Switch>
        {SITE_PAGES.map((page) => (
          <Route key={page.path} path={page.path}>
            <LazyPage key={page.path} page={page} />
          </Route>
        ))}
        <Route>
          <SiteCourse />
        </Route>
      </Switch>
    </CrashBoundary>
  );
}

function LazyPage({ page }: { page: SitePage }): ReactNode {
  const loaded = useLoaded(page.load);
  if (loaded.status === "ready") return <loaded.value />;
  // A browser remembers that a script failed to download until the page is reloaded.
  const pending =
    loaded.status === "failed" ? { ...loaded, retry: () => location.reload() } : loaded;
  return <PendingPage what="this page" loaded={pending} />;
}

function SiteCourse(): ReactNode {
  const loaded = useLoaded(loadSiteCourse);
  if (loaded.status !== "ready") return <PendingPage what="the course" loaded={loaded} />;
  return <CourseRoutes source={loaded.value} />;
}
