// What keeps the table on this page from fitting the window, as a list of sentences.
({ whole }) => {
  const root = document.querySelector(".ct");
  const { data } = root;
  const problems = [];
  const all = (selector, within = root) => [...within.querySelectorAll(selector)];
  const tabs = document.querySelector("nav.tabs")?.getBoundingClientRect();
  const foot = tabs?.height && tabs.top > innerHeight / 2 ? tabs.top : innerHeight;
  const shows = (node) => !node.closest("[hidden]");
  const name = (node) => node.ariaLabel ?? node.dataset.face ?? node.textContent.slice(0, 30);

  function inView(node, { x = 0.5, y = 0.5, within = node } = {}) {
    const box = node.getBoundingClientRect();
    const over = Math.max(box.bottom - foot, -box.top, box.right - innerWidth, -box.left);
    const hit = document.elementFromPoint(box.left + box.width * x, box.top + box.height * y);
    if (!box.width || over > 0.5)
      problems.push(`${name(node)} is ${Math.ceil(over)} px out of view`);
    else if (!within.contains(hit)) problems.push(`${name(node)} is covered`);
  }

  for (const node of all(".tx-question, .tx-text:is([class*=st-key-asking] *)", document))
    inView(node);
  for (const node of all(".ct-heap, .ct-meld, .ct-shown, .ct-seat, .ct-button, input").filter(
    shows,
  ))
    inView(node);
  // By its index.
  for (const card of all(".ct-hand .ct-card"))
    inView(card, { x: 0.22, y: 0.25, within: card.parentNode });
  for (const node of all("button")) {
    const { width, height } = node.getBoundingClientRect();
    if (width && Math.min(width, height) < 43.9) problems.push(`${name(node)} is small to tap`);
  }

  const { staging } = root.widget;
  if (staging) {
    const inStacks = all(".ct-hand .ct-slot:has(.ct-badge)").map(
      (node) => parseInt(node.ariaLabel) - 1,
    );
    const shown = inStacks.reduce((sum, more) => sum + more, all(".ct-hand .ct-card").length);
    if (shown !== staging.held.length - staging.placed.length)
      problems.push("the hand is not whole");
    const melds = staging.now.melds.length + data.opponents.flatMap((side) => side.melds).length;
    if (all(".ct-meld:not(.ct-threes)").length !== melds) problems.push("a meld is missing");
    const top = data.pile.top && !staging.now.taken && !staging.now.discard;
    if (top && !all(`.ct-pile [data-face="${data.pile.top.face}"]`).length)
      problems.push("no top card");
  }
  if (all(".ct-main").length > 1) problems.push("two buttons are first");
  if (whole && !root.querySelector(".ct-more").hidden) problems.push("the words are cut short");
  return problems;
};
