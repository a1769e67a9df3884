// What a reader has written, apart from what running it shows.

const PAUSE_MS = 500;

/** @param {any} model A notebook's or a text file's. @returns {string} */
export function writtenIn(model) {
  if (!model.cells) return model.toString();
  return JSON.stringify([...model.cells].map((cell) => [cell.type, cell.sharedModel.getSource()]));
}

/**
 * Save whenever the reader pauses, since Jupyter waits two minutes. Running is no reason to save:
 * in JupyterLite a saved copy hides the newer ones that the site may publish.
 * @param {any} context
 */
export async function keepEdits(context) {
  await context.ready;
  let seen = writtenIn(context.model);
  let timer = 0;
  context.model.contentChanged.connect(() => {
    const written = writtenIn(context.model);
    if (written === seen) return;
    seen = written;
    clearTimeout(timer);
    timer = setTimeout(() => context.isDisposed || context.save(), PAUSE_MS);
  });
}
