package dev.deckle.studio.editor.playthrough;

import dev.deckle.shared.playthrough.DrawThrough;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.playthrough.Step;
import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.studio.inspector.Form;
import dev.deckle.studio.inspector.Sentence;
import dev.deckle.studio.inspector.SentenceList;
import dev.deckle.studio.inspector.Slot;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** One step with a control in each blank, and the buttons that move and remove it. */
final class StepEditor extends VBox {
  private final int index;
  private final Slot slot;
  private final Sentence sentence;
  private final Button up;
  private final Button down;
  private List<Field> wayToGroup = List.of();
  private @Nullable SentenceList group;
  private @Nullable Form points;

  StepEditor(Workbench workbench, Playthrough playthrough, int index, StepCursor cursor) {
    this.index = index;
    slot = Slot.of(workbench, playthrough, "steps").item(index);
    sentence = Controls.growing(new Sentence(slot));
    up =
        Controls.iconButton(
            MaterialDesignA.ARROW_UP, "Move the step up (Alt+Up)", () -> cursor.move(-1));
    down =
        Controls.iconButton(
            MaterialDesignA.ARROW_DOWN, "Move the step down (Alt+Down)", () -> cursor.move(1));
    getChildren()
        .add(
            new HBox(
                sentence,
                up,
                down,
                Controls.iconButton(
                    MaterialDesignC.CONTENT_COPY, "Duplicate the step", cursor::duplicate),
                Controls.iconButton(
                    MaterialDesignC.CLOSE, "Remove the step (Delete)", cursor::remove)));
    setMinWidth(0);
  }

  void refresh(Playthrough playthrough) {
    up.setDisable(index == 0);
    down.setDisable(index == playthrough.steps().size() - 1);
    sentence.refresh();
    List<Field> way = wayToGroup(playthrough.steps().get(index));
    if (!way.equals(wayToGroup)) {
      wayToGroup = way;
      getChildren().remove(group);
      group =
          way.isEmpty()
              ? null
              : Controls.styled(
                  new SentenceList(slot.member(way.get(0)).member(way.get(1))), "nested");
      Optional.ofNullable(group).ifPresent(getChildren()::add);
    }
    Optional.ofNullable(group).ifPresent(SentenceList::refresh);
    refreshPoints(playthrough.steps().get(index));
  }

  private void refreshPoints(Step step) {
    if (points != null && !(step instanceof DrawThrough && points.stillFits())) {
      getChildren().remove(points);
      points = null;
    }
    if (points != null) {
      points.refresh();
    } else if (step instanceof DrawThrough) {
      points =
          Controls.styled(
              new Form(slot.member(Descriptor.of(DrawThrough.class).field("points"))), "nested");
      points.setMaxWidth(420);
      getChildren().add(points);
    }
  }

  /**
   * The step's condition, and in that the list of conditions, where it is "all of these" or the
   * like.
   */
  private static List<Field> wayToGroup(Step step) {
    for (Field outer : Descriptor.of(step.getClass()).fields()) {
      if (outer.read(step) instanceof Condition condition) {
        for (Field inner : Descriptor.of(condition.getClass()).fields()) {
          if (inner.type() instanceof FieldType.ListOf) {
            return List.of(outer, inner);
          }
        }
      }
    }
    return List.of();
  }
}
