package dev.deckle.studio.app;

import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.export.Exported;
import dev.deckle.studio.export.Exporter;
import dev.deckle.studio.export.Order;
import dev.deckle.studio.ui.Jobs;
import dev.deckle.studio.ui.Sheets;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/** Leads through an export: its choices, its steps, and how it ended. One runs at a time. */
final class Exporting {
  private final Studio studio;
  private final Workbench workbench;
  private final Importing importing;
  private final Consumer<Id> reveal;
  private Runnable closeSteps = () -> {};

  /** Shows the steps of the export that is running. */
  private @Nullable Runnable watch;

  Exporting(Studio studio, Workbench workbench, Importing importing, Consumer<Id> reveal) {
    this.studio = studio;
    this.workbench = workbench;
    this.importing = importing;
    this.reveal = reveal;
  }

  void ask() {
    if (watch != null) {
      watch.run();
      return;
    }
    ExportSheet sheet = new ExportSheet(workbench, studio.preferences(), importing::askForPicture);
    workbench
        .sheets()
        .show(
            "Export the game",
            sheet,
            new Sheets.Answer("Export", () -> accept(sheet), sheet.unready()),
            Sheets.CANCEL);
  }

  private void accept(ExportSheet sheet) {
    sheet.remember();
    List<Order> orders = sheet.orders();
    workbench.document().edit("Change the game's title, version or icon", sheet::applyTo);
    if (sheet.savesFirst() && workbench.document().isUnsaved()) {
      studio.save(() -> start(orders));
    } else {
      start(orders);
    }
  }

  private void start(List<Order> orders) {
    Project snapshot = workbench.document().stored();
    ExportSteps steps = new ExportSteps();
    ExportOutcome outcome = new ExportOutcome(workbench);
    Jobs.Job<Runnable> job =
        workbench
            .jobs()
            .start(
                "Exporting",
                "The game was not exported",
                () -> {
                  try {
                    Exported exported =
                        Exporter.export(
                            workbench.installation(),
                            workbench.document().folder(),
                            snapshot,
                            orders,
                            headway -> Platform.runLater(() -> steps.show(headway)));
                    return () -> outcome.showDone(exported);
                  } catch (Refusal refusal) {
                    return () -> outcome.showRefusal(refusal.problems(), reveal, this::ask);
                  }
                },
                Runnable::run);
    job.showProgress(steps.share());
    job.always(
        () -> {
          watch = null;
          closeSteps.run();
        });
    watch =
        () ->
            closeSteps =
                workbench
                    .sheets()
                    .showClosable(
                        "Exporting " + Words.quoted(snapshot.settings().name()),
                        steps,
                        new Sheets.Answer("Go on working", () -> {}),
                        new Sheets.Answer(
                            "Cancel",
                            () -> {
                              job.cancel();
                              workbench
                                  .jobs()
                                  .say("The export is cancelled. Any earlier one is as it was.");
                            }));
    watch.run();
  }
}
