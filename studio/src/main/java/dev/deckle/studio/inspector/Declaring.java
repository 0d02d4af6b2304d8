package dev.deckle.studio.inspector;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.expression.Option;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.edit.Candidates;
import dev.deckle.studio.edit.Names;
import dev.deckle.studio.edit.RuleEdits;
import dev.deckle.studio.ui.Chooser;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Sheets;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** Asks what to call a new variable, tag, signal or input, and makes it. */
public record Declaring(Workbench workbench) {
  /** {@code use} puts it to work, in the same undo step. */
  void ask(Named draft, String name, BiFunction<Project, Named, Project> use) {
    ask(
        draft,
        name,
        made ->
            workbench
                .document()
                .edit(label(made), project -> use.apply(RuleEdits.declare(project, made), made)));
  }

  /** Selects it afterwards. */
  public void ask(Class<? extends Named> kind) {
    ask(
        kind.cast(Descriptor.of(kind).defaults()),
        "",
        made ->
            workbench
                .document()
                .edit(
                    label(made), project -> RuleEdits.declare(project, made), List.of(made.id())));
  }

  private void ask(Named draft, String name, Consumer<Named> then) {
    ObjectProperty<Named> made = new SimpleObjectProperty<>(draft);
    TextField typed = Controls.growing(new TextField(name));
    typed.setId("new-name");
    VBox body =
        Controls.styled(
            new VBox(
                Controls.note(Words.doc(draft.getClass())),
                Controls.row(Form.label(Descriptor.of(draft.getClass()).field("name")), typed)),
            "form");
    for (Field field : Descriptor.of(draft.getClass()).fields()) {
      if (field.type() instanceof FieldType.Choice choice) {
        Chooser<Enum<?>> chooser =
            new Chooser<>(chosen -> made.set(Descriptor.with(made.get(), field.name(), chosen)));
        chooser.setId("new-" + field.name());
        chooser.setMinWidth(170);
        chooser.show(choice.choices(), Words::label, (Enum<?>) field.read(draft));
        Label about = Controls.note("");
        made.subscribe(now -> about.setText(Words.doc((Enum<?>) requireNonNull(field.read(now)))));
        body.getChildren().add(Controls.row(Form.label(field), chooser, about));
      }
    }
    List<Named> others = Candidates.of(workbench.project(), draft.getClass(), draft.id());
    BooleanBinding taken =
        Bindings.createBooleanBinding(
            () ->
                others.stream()
                    .anyMatch(other -> other.name().equalsIgnoreCase(typed.getText().strip())),
            typed.textProperty());
    Label warning =
        Controls.styled(
            new Label("Another " + Words.noun(draft.getClass()) + " has that name."),
            Styles.DANGER);
    warning.visibleProperty().bind(taken);
    body.getChildren().add(warning);
    workbench
        .sheets()
        .show(
            label(draft),
            body,
            new Sheets.Answer(
                "Make",
                () -> then.accept(withOptions(Names.renamed(made.get(), typed.getText().strip()))),
                taken.or(
                    Bindings.createBooleanBinding(
                        () -> typed.getText().isBlank(), typed.textProperty()))),
            Sheets.CANCEL);
  }

  private static Named withOptions(Named made) {
    return made instanceof Variable variable && variable.uses("options")
        ? Descriptor.with(
            made,
            "options",
            List.of(new Option(Id.random(), "first"), new Option(Id.random(), "second")))
        : made;
  }

  private static String label(Named made) {
    return "New " + Words.noun(made.getClass());
  }
}
