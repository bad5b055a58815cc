function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** What a preview shows in place of the lab while the course cannot be read. */
export function problemsPage(problems: string[]): string {
  const items = problems.map(
    (problem) => `<li>${escaped(problem).replace(/`([^`]+)`/g, "<code>$1</code>")}</li>`,
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="icon.svg">
<title>Problems · Loop Lab</title>
<style>
  body { max-width: 48rem; margin: 3rem auto; padding: 0 1rem; font: 1rem/1.6 system-ui, sans-serif }
  ul { padding: 0; list-style: none }
  li { margin: .75rem 0; padding: .5rem 1rem; border-left: 3px solid #d9534f; background: #d9534f14; overflow-wrap: anywhere }
</style>
</head>
<body>
<main>
<h1>The course has ${problems.length === 1 ? "a problem" : `${problems.length} problems`}</h1>
<p>Mend the files and save. This page then goes back to where you were.</p>
<ul aria-label="Problems">${items.join("")}</ul>
</main>
</body>
</html>`;
}
