package dev.deckle.studio.editor.hull;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.geometry.decompose.Brief;
import dev.deckle.shared.geometry.hull.Generation;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.edit.HullChoice;
import dev.deckle.studio.exchange.HullGenerator;
import dev.deckle.studio.ui.Chooser;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Jobs;
import dev.deckle.studio.ui.NumberBox;
import dev.deckle.studio.ui.Typing;
import dev.deckle.studio.ui.Workbench;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.application.Platform;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Generates the set's hulls, and holds the settings for that. */
final class Generating {
  final ToggleButton unfolded =
      Controls.tip(new ToggleButton("Settings"), "The method, the tolerance and the budget.");
  final VBox settings = new VBox(4);
  final Button generate =
      Controls.styled(
          Controls.compact(
              "Generate",
              "Make the hulls again. Locked ones are kept, and probes are kept clear first.",
              this::generate),
          Styles.ACCENT);

  private final Desk desk;
  private final Chooser<Generation.Method> method = new Chooser<>(chosen -> set("method", chosen));
  private final Map<String, NumberBox> numbers = new HashMap<>();
  private boolean running;

  Generating(Desk desk) {
    this.desk = desk;
    Controls.styled(unfolded, "compact").setFocusTraversable(false);
    unfolded.setOnAction(event -> desk.refresh());
    for (Field field : Descriptor.of(Generation.class).fields()) {
      Control editor = field.hasRange() ? numberBox(field) : Controls.tip(method, field.doc());
      editor.setId("hull-" + field.name());
      editor.setPrefWidth(field.hasRange() ? 70 : 100);
      HBox row =
          Controls.row(
              Controls.styled(Controls.tip(new Label(field.label()), field.doc()), "field-label"),
              Controls.spring(),
              editor);
      if (field.hasRange()) {
        row.getChildren().add(Controls.styled(new Label(field.unit()), "unit"));
      }
      settings.getChildren().add(row);
    }
  }

  /** A length that follows the model's size is shown as what it comes to. */
  void follow(Subject subject) {
    Generation wanted = subject.set().generation();
    Brief brief = HullGenerator.brief(subject.set().withHulls(List.of()), subject.mesh());
    method.show(List.of(Generation.Method.values()), Words::label, wanted.method());
    show("tolerance", 1000 * brief.tolerance(), wanted.method() == Generation.Method.DECKLE);
    show("budget", wanted.budget(), true);
    show("mostCorners", wanted.mostCorners(), true);
    show(
        "sheetThickness",
        1000 * brief.sheetThickness(),
        wanted.method() == Generation.Method.DECKLE);
    generate.setDisable(running);
    Controls.show(settings, unfolded.isSelected());
  }

  private void show(String field, double number, boolean heeded) {
    NumberBox box = requireNonNull(numbers.get(field));
    box.show(Numbers.round(number, 2));
    box.setDisable(!heeded);
  }

  private NumberBox numberBox(Field field) {
    NumberBox box =
        new NumberBox(
            field,
            number ->
                set(
                    field.name(),
                    field.type() == FieldType.Plain.WHOLE_NUMBER
                        ? (Object) (int) Math.round(number)
                        : (Object) number),
            desk.workbench.jobs()::say);
    numbers.put(field.name(), box);
    return box;
  }

  private void set(String field, Object value) {
    desk.edit(
        "Change hull settings",
        set -> set.withGeneration(Descriptor.with(set.generation(), field, value)));
  }

  private void generate() {
    Typing.commitAll(generate.getScene());
    Subject held = desk.subject().orElseThrow();
    Workbench workbench = desk.workbench;
    HullGenerator generator =
        new HullGenerator(workbench.installation(), held.model().name(), held.mesh());
    AtomicBoolean ended = new AtomicBoolean();
    DoubleProperty progress = new SimpleDoubleProperty(ProgressIndicator.INDETERMINATE_PROGRESS);
    Jobs.Job<HullGenerator.Made> job =
        workbench
            .jobs()
            .start(
                "Generating hulls for " + Words.quoted(held.model().name()),
                "No hulls were made",
                () ->
                    generator.generate(
                        held.set(),
                        share -> Platform.runLater(() -> progress.set(share)),
                        ended::get),
                made -> take(held, made));
    job.showProgress(progress);
    job.always(
        () -> {
          ended.set(true);
          running = false;
          desk.refresh();
        });
    running = true;
    desk.refresh();
  }

  private void take(Subject held, HullGenerator.Made made) {
    desk.workbench
        .document()
        .edit("Generate hulls", held.changing(set -> set.refilled(made.hulls(), made.origin())));
    desk.choose(HullChoice.NOTHING);
    int kept = held.set().locked().size();
    desk.workbench
        .jobs()
        .say(
            "Made "
                + Words.count(made.hulls().size(), "hull")
                + " for "
                + Words.quoted(held.model().name())
                + (kept == 0 ? "" : ", beside " + kept + " locked")
                + (made.defeat().isEmpty()
                    ? "."
                    : ". V-HACD made them, because " + made.defeat() + "."));
  }
}
