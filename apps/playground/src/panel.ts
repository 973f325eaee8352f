import { type Remote, wrap } from "comlink";

/** A section of the page: a form, a worker that answers it, charts, a status and a place for errors. */
export class Panel {
  readonly form: HTMLFormElement;
  readonly #section: HTMLElement;
  #draw = (): void => {};

  constructor(section: HTMLElement) {
    this.#section = section;
    this.form = this.find("form");
    this.form.addEventListener("submit", (event) => event.preventDefault());
    this.form.addEventListener("input", () => this.#showValues());
    this.#showValues();
    new ResizeObserver(() => this.#draw()).observe(this.form);
  }

  find<Found extends Element>(selector: string): Found {
    return this.#section.querySelector(selector) as Found;
  }

  field(name: string): HTMLInputElement {
    return this.find(`[name="${name}"]`);
  }

  connect<Api>(worker: Worker): Remote<Api> {
    worker.addEventListener("error", () => this.#complain("The page could not load its worker. Try reloading it."));
    return wrap<Api>(worker);
  }

  /** Draws now, and again whenever the width changes. */
  show(draw: () => void): void {
    this.#draw = draw;
    draw();
  }

  say(status: string): void {
    this.find(".status").textContent = status;
  }

  /**
   * Runs `job` now and after each input. Inputs during a run cause one further run, so a dragged slider builds no
   * queue. A long job should end early once `isStale()`. Returns a way to ask for a run.
   */
  follow(job: (isStale: () => boolean) => Promise<void>): () => void {
    let [isRunning, isStale] = [false, false];
    const run = async (): Promise<void> => {
      this.#showValues();
      isStale = true;
      if (isRunning) return;
      isRunning = true;
      this.#section.ariaBusy = "true";
      while (isStale) {
        isStale = false;
        try {
          await job(() => isStale);
          this.#complain("");
        } catch (error) {
          this.#complain((error as Error).message);
        }
      }
      isRunning = false;
      this.#section.ariaBusy = "false";
    };
    this.form.addEventListener("input", run);
    run();
    return run;
  }

  #complain(message: string): void {
    this.find(".problem").textContent = message;
  }

  #showValues(): void {
    for (const label of this.form.querySelectorAll<HTMLElement>("[data-shows]")) {
      const { shows = "", unit = "" } = label.dataset;
      label.textContent = this.field(shows).value + unit;
    }
  }
}
