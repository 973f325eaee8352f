import { startOptimizer } from "./optimizer/panel";
import { Panel } from "./panel";
import { startTuners } from "./tuners/panel";

const panelOf = (id: string): Panel => new Panel(document.getElementById(id) as HTMLElement);

startTuners(panelOf("tuners"));

// mathjs is most of the page's weight, so it waits until the optimizer comes into view.
const optimizer = panelOf("optimizer");
const observer = new IntersectionObserver((entries) => {
  if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
  observer.disconnect();
  startOptimizer(optimizer);
});
observer.observe(optimizer.form);
